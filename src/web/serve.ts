import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Refusal } from '../base/refusal.js';
import { createApp, type AppOptions } from './app.js';
import { LOOPBACK } from './privacy.js';

export interface Serving {
  /** With the secret, which is new at each start. */
  readonly address: string;
  readonly close: () => void;
}

/** Serves a folder on this machine alone. Port 0 is any free one. */
export async function servePage(options: Omit<AppOptions, 'secret' | 'port'>, wanted = 0): Promise<Serving> {
  const secret = randomBytes(16).toString('hex');
  const port = (): number => (server.address() as AddressInfo).port;
  const { fetch } = createApp({ ...options, secret, port });
  const server = createAdaptorServer({ fetch, overrideGlobalObjects: false }) as Server;
  await once(server.listen(wanted, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw portTaken(wanted, error.code ?? error.message);
  });
  return { address: `http://${LOOPBACK}:${port()}/${secret}/`, close: () => server.close().closeAllConnections() };
}

function portTaken(port: number, cause: string): Refusal {
  return new Refusal(
    'port-not-free',
    { en: `Port ${port} cannot be used (${cause}).`, ko: `${port}번 포트를 쓸 수 없습니다(${cause}).` },
    {
      en: 'Name another, or none to take any that is free.',
      ko: '다른 포트를 지정하거나, 지정하지 않고 빈 포트를 쓰세요.',
    },
  );
}
