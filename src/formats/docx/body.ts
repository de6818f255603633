import type { Package, Relationship } from '../package.js';
import { child, parseXml, type XmlElement } from '../xml.js';
import { FORMATTING, outlineContext, outlineOf, type Outline, type OutlineContext } from './outline.js';
import { readStyles } from './styles.js';

export interface Body {
  /** The main part's text, which the elements' offsets refer to. */
  readonly xml: string;
  readonly root: XmlElement;
  readonly outline: Outline;
  readonly links: readonly Relationship[];
  readonly context: OutlineContext;
}

export function readBody(parts: Package, main: string): Body {
  const links = parts.relationships(main);
  const styles = links.find(({ type, part }) => type === 'styles' && parts.find(part));
  const context = outlineContext(readStyles(styles && parts.xml(styles.part, FORMATTING)));
  const xml = parts.text(main);
  const root = parseXml(xml, FORMATTING);
  const body = child(root, 'body');
  if (!body) throw new Error('it has no body');
  return { xml, root, outline: outlineOf(body, context), links, context };
}
