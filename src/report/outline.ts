import type { ReportPlace } from '../base/result.js';
import type { Passage, Section } from '../reading/evidence.js';
import type { Meaning, Part, StateName } from './meaning.js';

/** How firmly a heading stands. A heading closes all that are weaker than it. */
export const RANK = { styled: 0, marked: 1, plain: 2, bullet: 3, cell: 4 } as const;

export interface Heading {
  readonly text: string;
  readonly meaning: Meaning;
  readonly place: ReportPlace;
  readonly rank: number;
  /** Headings that look alike are of one level. */
  readonly look: string;
  /** From a heading style; 0 is the document's title. */
  readonly level?: number;
  /** For a heading that is an item of a list: its depth. */
  readonly depth?: number;
  readonly about?: Passage['about'];
}

/** A section as its heading declared it. What stands under it decides whether it counts. */
interface Declared {
  readonly section: Section;
  readonly broad: boolean;
  readonly aside: boolean;
  readonly selection: boolean;
  readonly part?: Part;
  readonly holds: Set<Content>;
}

export type Content = 'items' | 'lines' | 'other';

/** All that the open headings say of what stands under them. */
export interface Context {
  readonly heading?: Heading;
  /** The texts of the open headings, the title's included. */
  readonly path: readonly string[];
  /** The heading by which a place is described. */
  readonly title?: string;
  readonly block: number;
  readonly sections: readonly Section[];
  readonly selection: boolean;
  readonly otherTime: boolean;
  /** It is among issues or risks. */
  readonly issue?: boolean;
  readonly part?: Part;
  readonly about?: Passage['about'];
}

interface Level {
  readonly context: Context;
  filled: boolean;
  /** Items or lines stand directly under it. */
  listed?: boolean;
  scale?: number;
}

export class Outline {
  private readonly root: Level = {
    context: { path: [], block: 0, sections: [], selection: false, otherTime: false },
    filled: false,
  };
  /** What each heading opened, in their order. */
  readonly opened: Context[] = [];
  private levels: Level[] = [];
  private readonly declared = new Map<Section, Declared>();
  private titles: readonly string[] = [];
  private blocks = 0;
  private floor = 0;

  get context(): Context {
    return this.top.context;
  }

  /** Whether a table or a list stands directly under the latest heading. */
  get filled(): boolean {
    return this.top.filled;
  }

  get scale(): number | undefined {
    return this.levels.findLast(({ scale }) => scale !== undefined)?.scale ?? this.root.scale;
  }

  set scale(scale: number | undefined) {
    this.top.scale = scale;
  }

  private get top(): Level {
    return this.levels.at(-1) ?? this.root;
  }

  newBlock(): number {
    return ++this.blocks;
  }

  hasLook(look: string): boolean {
    return this.levels.some(({ context }) => context.heading?.look === look);
  }

  isBroad(section: Section): boolean {
    return this.declared.get(section)?.broad ?? false;
  }

  isDoubtful(section: Section): boolean {
    return this.declared.get(section)?.section !== section;
  }

  open(heading: Heading): Context {
    if (this.context.heading?.level === 0 && !this.filled) this.root.scale ??= this.top.scale;
    if (heading.level === 0) this.titles = [...this.titles, heading.text];
    this.closeFrom(({ level }) => level === 0);
    this.closeFrom(({ rank, level = 0, look }) =>
      heading.level === undefined
        ? rank > heading.rank || look === heading.look
        : rank > RANK.styled || level >= heading.level,
    );
    const context = this.contextUnder(heading);
    this.levels.push({ context, filled: false });
    this.opened.push(context);
    return context;
  }

  closeFrom(isClosed: (heading: Heading) => boolean): void {
    const at = this.levels.findIndex(
      ({ context }, index) => index >= this.floor && context.heading !== undefined && isClosed(context.heading),
    );
    if (at >= 0) this.levels = this.levels.slice(0, at);
  }

  /** Headings that `read` opens end with it, unless `lasting` and the last of them still waits for its content. */
  within<T>(read: () => T, lasting = false): T {
    const before = [...this.levels];
    const found = read();
    if (!lasting || this.filled) this.levels = before;
    return found;
  }

  /** No heading that `read` opens can close those that are open now. */
  beneath<T>(read: () => T): T {
    const { floor } = this;
    this.floor = this.levels.length;
    const found = read();
    this.floor = floor;
    return found;
  }

  hold(content: Content): void {
    this.top.filled = true;
    if (content !== 'other') this.top.listed = true;
    for (const section of this.context.sections) this.declared.get(section)?.holds.add(content);
  }

  /** The sections that set out to list all that is in their state, and those that only comment beside such a one. */
  settle(parts: readonly Part[]): { sections: Section[]; asides: Set<Section> } {
    const all = [...this.declared].filter(([section, declared]) => section === declared.section).map(([, one]) => one);
    const stateOf = ({ of, field }: Section): string => `${of}\0${field}`;
    const firm = all.filter(
      ({ aside, selection, broad, holds }) =>
        !aside && !selection && (holds.has('items') || holds.has('lines') || (!broad && !holds.has('other'))),
    );
    const covered = new Set(firm.map(({ section, part }) => `${stateOf(section)}\0${part?.field}\0${part?.value}`));
    const isShared = (section: Section, { field }: Part): boolean =>
      parts.every((part) => part.field !== field || covered.has(`${stateOf(section)}\0${field}\0${part.value}`));
    const sections = firm.filter(({ section, part }) => !part || isShared(section, part)).map(({ section }) => section);
    const listed = new Set(sections.map(stateOf));
    const asides = [...this.declared].filter(([section, { aside }]) => aside && listed.has(stateOf(section)));
    return { sections, asides: new Set(asides.map(([section]) => section)) };
  }

  /** The same sections, for something that may or may not belong to them. */
  doubtful(sections: readonly Section[]): Section[] {
    return sections.map((section) => {
      const declared = this.declared.get(section);
      if (!declared || declared.broad) return section;
      const copy = { ...section, mixed: true };
      this.declared.set(copy, declared);
      return copy;
    });
  }

  private contextUnder(heading: Heading): Context {
    const { meaning, text } = heading;
    const { context: parent, listed: filled } = this.top;
    // Under an item's own heading, a state is said of its steps.
    const own = (heading.about ?? parent.about) ? [] : meaning.states;
    const isName = heading.about !== undefined || meaning.group;
    // Without styles, a heading that follows its supposed parent's content may as well be the next section.
    const isSubordinate = !filled || heading.level !== undefined || heading.rank >= RANK.bullet;
    const isNewSubject = !isName && (meaning.topic || meaning.otherTime || (meaning.general && filled === true));
    const staysElsewhen = !meaning.thisTime && (isSubordinate || (own.length === 0 && !isNewSubject));
    const otherTime = heading.level !== 0 && (meaning.otherTime || (parent.otherTime && staysElsewhen));
    const isInside = isSubordinate || (own.length === 0 && !isNewSubject);
    const selection = (!heading.about && meaning.selection) || (parent.selection && isInside && own.length === 0);
    // The first heading may be the report's title, which is over all of it.
    const isDivider = isName || (isSubordinate && !isNewSubject && !meaning.thisTime && own.length === 0);
    const issue = meaning.issue || (parent.issue && isDivider && parent !== this.opened[0]);
    const part = (heading.level === 0 ? undefined : meaning.part) ?? parent.part;

    const { table, paragraph, sheet, cell } = heading.place;
    const place = { table, paragraph, sheet, cell, section: text };
    // Under "Risks", "Permit delays" is the title of one risk.
    const aside = meaning.aside || (!meaning.pure && !meaning.group && parent.heading?.meaning.topic === true);
    const declare = ({ of, field, broad }: StateName): Section => {
      const section = { of, field, ...((meaning.mixed || aside) && { mixed: true }), place };
      this.declared.set(section, { section, broad, aside, selection, part, holds: new Set() });
      return section;
    };
    const inherited = (): readonly Section[] => {
      if (own.length > 0) {
        const isNarrower = isInside && !own.some(({ broad }) => broad);
        return isNarrower ? parent.sections.filter((section) => this.isBroad(section)) : [];
      }
      if (isNewSubject) return [];
      return isName || !filled ? parent.sections : this.doubtful(parent.sections);
    };
    const sections = otherTime ? [] : [...own.map(declare), ...inherited()];
    return {
      heading,
      path: [...new Set([...this.titles, ...parent.path, text])],
      title: own.length === 0 && sections.length > 0 ? parent.title : text,
      block: this.newBlock(),
      sections,
      selection,
      otherTime,
      issue,
      part,
      about: heading.about ?? (isSubordinate ? parent.about : undefined),
    };
  }
}
