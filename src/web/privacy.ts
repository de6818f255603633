import { timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';

/** The server shows a team's files, so it answers only its own page, in a browser on this machine. */

export const LOOPBACK = '127.0.0.1';

const REFUSAL =
  'This is not the address that weekly-verify printed. Use that one, or start it again.\n' +
  'weekly-verify가 알려 준 주소가 아닙니다. 그 주소로 접속하거나 다시 시작하세요.\n';

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // With no referrer at all, a browser would give a form's origin as "null".
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export function keptPrivate(secret: string, port: () => number): MiddlewareHandler {
  return async (context, next) => {
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    const { host = '', origin } = context.req.header();
    // Another site's name that was made to resolve to this machine still arrives as that name.
    const isOwnHost = [LOOPBACK, 'localhost'].some((name) => host === new URL(`http://${name}:${port()}`).host);
    const mayLackOrigin = context.req.method === 'GET' || context.req.method === 'HEAD';
    const isOwnOrigin = origin === undefined ? mayLackOrigin : origin === `http://${host}`;
    const given = Buffer.from(context.req.path.split('/')[1] ?? '');
    const knowsSecret = given.length === secret.length && timingSafeEqual(given, Buffer.from(secret));
    return isOwnHost && isOwnOrigin && knowsSecret ? next() : context.text(REFUSAL, 403);
  };
}
