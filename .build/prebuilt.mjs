// esbuild plugins that do at build time what the source does at run time.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { parse } from 'yaml';

const replacing = (name, filter, root, contents) => ({
  name,
  setup: (build) => build.onLoad({ filter }, () => ({ contents: contents(), resolveDir: root, loader: 'js' })),
});

/** src/schemas.ts with the validators already compiled. */
export function compiledSchemas(root) {
  const files = readdirSync(join(root, 'schemas'));
  const options = JSON.parse(readFileSync(join(root, 'src', 'ajv-options.json'), 'utf8'));
  const ajv = new Ajv({ ...options, code: { source: true } });
  for (const file of files) ajv.addSchema(JSON.parse(readFileSync(join(root, 'schemas', file), 'utf8')), file);
  const makers = files.map((file) => `${JSON.stringify(file)}(exports) { ${standalone(ajv, { validate: file })} }`);
  const contents = `
    const makers = { ${makers.join(',\n')} };
    const made = new Map();
    export function validatorFor(file) {
      if (!Object.hasOwn(makers, file)) throw new Error('schemas/' + file + ' is missing from the installation');
      if (!made.has(file)) makers[file](made.set(file, {}).get(file));
      return made.get(file).validate;
    }`;
  return replacing('compiled-schemas', /src[\\/]schemas\.ts$/, root, () => contents);
}

/** src/pack/prebuilt.ts with the built-in packs' files already parsed, each under the hash of its text. */
export function parsedPacks(root) {
  const entries = readdirSync(join(root, 'rules'), { recursive: true })
    .filter((path) => path.endsWith('.yaml'))
    .flatMap((path) => {
      const text = readFileSync(join(root, 'rules', path), 'utf8').normalize('NFC');
      try {
        return [[createHash('sha1').update(text).digest('hex'), JSON.stringify(parse(text) ?? {})]];
      } catch {
        // The loader will say what is wrong with it, and where.
        return [];
      }
    });
  const contents = `
    import { createHash } from 'node:crypto';
    const known = new Map(${JSON.stringify(entries)});
    export function prebuiltData(text) {
      const json = known.get(createHash('sha1').update(text).digest('hex'));
      return json && JSON.parse(json);
    }`;
  return replacing('parsed-packs', /src[\\/]pack[\\/]prebuilt\.ts$/, root, () => contents);
}

/**
 * mammoth and exceljs import XML parsers and writers that the readers never call, since they hand over XML that is
 * already parsed. These stand-ins load the real module only if it is called after all.
 */
export function lateXmlModules() {
  const late = (path, name = '') => `(...values) => require('late:${path}')${name}(...values)`;
  const modules = [
    [
      /mammoth[\\/]lib[\\/]xml[\\/]reader\.js$/,
      `exports.readString = ${late('mammoth/lib/xml/reader.js', '.readString')}`,
    ],
    [
      /mammoth[\\/]lib[\\/]xml[\\/]writer\.js$/,
      `exports.writeString = ${late('mammoth/lib/xml/writer.js', '.writeString')}`,
    ],
    [/exceljs[\\/]lib[\\/]utils[\\/]parse-sax\.js$/, `module.exports = ${late('exceljs/lib/utils/parse-sax.js')}`],
  ];
  return {
    name: 'late-xml-modules',
    setup(build) {
      for (const [filter, contents] of modules) build.onLoad({ filter }, () => ({ contents }));
      build.onResolve({ filter: /^late:/ }, ({ path }) => ({ path: path.slice('late:'.length), external: true }));
    },
  };
}
