import type { Source } from './attributes.js';
import type { Reader } from './readers.js';

/**
 * One entry of an element's table of settings. Its key in the table is the property's name, and
 * the same name with dashes is the attribute's. Its comment is its line in the reference.
 *
 * A reader or a default that depends on other settings is a function of their values.
 */
export interface Setting<Others> {
  reader: Reader<unknown> | ((others: Others) => Reader<unknown>);
  default: unknown;
  /** What the property returns, where that is not the value that was read. */
  toProperty?(value: never, settings: never): unknown;
  /** The attribute's text for an assigned value, where `String` will not do. `null` means none. */
  toAttribute?(assigned: unknown): string | null | undefined;
}

export type Table = Record<string, Setting<never>>;

type Resolved<Entry> = Entry extends (others: never) => infer Result ? Result : Entry;

type ValueOf<Entry extends Setting<never>> =
  Resolved<Entry['reader']> extends Reader<infer Value>
    ? Value | Extract<Resolved<Entry['default']>, null>
    : never;

export type ValuesOf<Settings extends Table> = {
  [Name in keyof Settings]: ValueOf<Settings[Name]>;
};

type Writable<Value> = Value extends readonly (infer Item)[] ? Item[] : Value;

/** What a setting's property returns. */
export type Returned<Entry extends Setting<never>> = Writable<
  Entry extends { toProperty(...args: never): infer Value } ? Value : ValueOf<Entry>
>;

/** What a typed template may give for a setting. */
export type Typed<Entry extends Setting<never>> =
  Resolved<Entry['reader']> extends Reader<unknown, infer Written> ? Written : never;

/** A number may come as any text, such as a field's value. A word must be one of the setting's own. */
type OrText<Written> = number extends Written ? Written | string : Written;

/** What a setting's property takes. `null` and `undefined` restore the default. */
export type Assigned<Entry extends Setting<never>> = OrText<Typed<Entry>> | null | undefined;

export const attributeOf = (property: string) =>
  property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export const propertyOf = (attribute: string) =>
  attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The attributes that an element with this table reads. Every element follows `lang` too. */
export const attributesOf = (table: Table) => [...Object.keys(table).map(attributeOf), 'lang'];

/** Reads every setting once, each after the others that it depends on. */
export function readTable<Settings extends Table>(
  // This fails to compile if an entry asks for a setting that the table lacks.
  table: Settings & Record<string, Setting<ValuesOf<Settings>>>,
  source: Source,
): ValuesOf<Settings> {
  const values = {} as ValuesOf<Settings>;
  const resolve = (entry: unknown) => (typeof entry === 'function' ? entry(values) : entry);
  for (const [property, setting] of Object.entries<Setting<never>>(table)) {
    Object.defineProperty(values, property, {
      enumerable: true,
      configurable: true,
      get() {
        const name = attributeOf(property);
        const value = source.read(name, resolve(setting.reader), resolve(setting.default));
        Object.defineProperty(values, property, { value });
        return value;
      },
    });
  }
  return { ...values };
}
