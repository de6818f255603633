import type { Implied } from './vocabulary.js';
import type { Layer, Severity } from '../base/result.js';
import type { Scalar, ValueType } from '../values/types.js';
import type { Grammar } from './patterns/grammar.js';
import type { ReadingsSpec } from './readings.js';
import type { LayoutWords } from './layout-words.js';

/** A pack as its YAML says it, once merged and valid by schemas/pack.schema.json, which describes each key. */

export type Formula = Scalar;
export type TextSpec = string | Readonly<Record<string, string>>;
type ByName<T> = Readonly<Record<string, T>>;

/** Besides its own keys, it has words under language codes. */
export type Worded = object;

export interface SourceFieldSpec extends Implied {
  readonly type?: ValueType;
  readonly title?: TextSpec;
  readonly values?: ByName<Worded>;
  readonly closed?: boolean;
  readonly signOf?: string;
  readonly rereads?: string;
  readonly hints?: readonly string[];
  readonly tellsOfWork?: boolean;
  readonly compare?: boolean;
}

export interface SourceSpec {
  readonly key?: string;
  readonly name?: string;
  readonly period?: string;
  readonly needs?: readonly (readonly string[])[];
  readonly knownBy?: readonly (readonly string[])[];
  readonly called?: readonly string[];
  readonly files?: readonly string[];
  readonly sheets?: readonly string[];
  readonly optional?: boolean;
  readonly forExamples?: boolean;
  readonly json?: string;
  readonly fields?: ByName<SourceFieldSpec>;
}

export interface LinkSpec {
  readonly one?: string;
  readonly all?: string;
  readonly pair?: string;
  readonly match?: ByName<Formula>;
  readonly where?: Formula;
  readonly highest?: Formula;
  readonly lowest?: Formula;
  readonly near?: ByName<Formula>;
  readonly within?: Formula;
}

export interface FieldSpec {
  readonly is?: Formula;
  readonly type?: ValueType;
  readonly title?: TextSpec;
  readonly also?: readonly Formula[];
  readonly under?: string;
  readonly underState?: string;
  readonly tallies?: string;
}

export interface FactsSpec {
  readonly onePer?: string;
  readonly item?: string;
  readonly copy?: string;
  readonly owner?: string;
  readonly countedIn?: string;
  readonly keyColumn?: Worded;
  readonly labelColumn?: Worded;
  readonly proseColumn?: Worded;
  readonly section?: Worded;
  readonly links?: ByName<LinkSpec>;
  readonly fields?: ByName<FieldSpec>;
}

export interface StateSpec {
  readonly of?: string;
  readonly is?: Formula;
  readonly title?: TextSpec;
  readonly unknownWhen?: Formula;
  readonly needs?: { readonly some: Formula; readonly reason: TextSpec };
  readonly leftOut?: 'error' | 'warning';
  readonly saidAs?: string;
  readonly toldBy?: readonly string[];
  readonly byPerson?: boolean;
  readonly fineWhen?: Formula;
  readonly cautiousWhen?: Formula;
  readonly source?: string;
  readonly counted?: boolean;
  readonly trueOf?: readonly (string | number | GivenRow)[];
  readonly falseOf?: readonly GivenRow[];
}

/** A row of the sources, by the names or the headers of its fields. */
export type GivenRow = ByName<string | number | boolean | null>;

export interface ExamplePart {
  readonly section?: string;
  readonly row?: ByName<string | number>;
  readonly sentence?: string;
  readonly line?: string;
}

export interface Example extends ExamplePart {
  readonly and?: readonly ExamplePart[];
  readonly previous?: readonly ExamplePart[];
  readonly given?: GivenRow | readonly GivenRow[];
  readonly about?: string | number;
  readonly scannedPage?: number;
  readonly figures?: ReadingsSpec['figures'];
  readonly settings?: PackSpec['settings'];
  readonly sources?: ByName<string>;
}

export interface RuleSpec {
  readonly layer?: Layer;
  readonly severity?: Severity;
  readonly warnWhen?: Formula;
  readonly why?: TextSpec;
  readonly each?: string;
  readonly when?: Formula;
  readonly require?: Formula;
  readonly expected?: string;
  readonly source?: string;
  readonly at?: string;
  readonly waivedAs?: string;
  readonly alsoClaims?: readonly string[];
  readonly message?: TextSpec;
  readonly hints?: readonly { readonly when: Formula; readonly message: TextSpec }[];
  readonly examples?: { readonly fires?: readonly Example[]; readonly quiet?: readonly Example[] };
  readonly off?: string;
}

export interface SuppressionSpec {
  readonly why?: TextSpec;
  readonly hide?: string | readonly string[];
  readonly causes?: readonly string[];
  readonly when?: Formula;
  readonly recheck?: boolean;
  readonly examples?: { readonly hides?: readonly Example[]; readonly keeps?: readonly Example[] };
  readonly off?: string;
}

export interface WaiverSpec {
  readonly rule: string;
  readonly key?: string | number;
  readonly field?: string;
  readonly reason: string;
  readonly until: string;
}

export interface PackSpec {
  readonly version?: 1;
  readonly name?: string;
  readonly about?: TextSpec;
  readonly extends?: string;
  readonly period?: { readonly every?: 'week'; readonly asOfDay?: string };
  readonly settings?: ByName<Scalar | readonly Scalar[]>;
  readonly sample?: { readonly period?: string; readonly asOf?: string; readonly sources?: ByName<string> };
  readonly sources?: ByName<SourceSpec>;
  readonly facts?: ByName<FactsSpec>;
  readonly states?: ByName<StateSpec>;
  readonly rules?: ByName<RuleSpec>;
  readonly suppressions?: ByName<SuppressionSpec>;
  readonly unchecked?: readonly { readonly what?: 'column' | 'table'; readonly reason: TextSpec }[];
  readonly waivers?: readonly WaiverSpec[];
  readonly readings?: ReadingsSpec;
  readonly words?: ByName<LayoutWords>;
  readonly grammar?: ByName<Grammar>;
}

/** The way to a value in a pack, such as `['rules', 'left-out', 'require']`. */
export type SpecPath = readonly (string | number)[];
