import { noticeOf } from './notices.js';
import type { Reader } from './readers.js';

/** What a parser sees of an element's attributes. */
export interface Source {
  /** The attribute's value, or the fallback if it is absent or cannot be used. */
  read<Value>(name: string, reader: Reader<Value>, fallback: Value): Value;
  /** Gives a notice about a value that was read, but cannot be used. `shown` is the faulty part. */
  refuse(name: string, allowed: string, shown?: string): void;
  /** The attribute as it is written. */
  text(name: string): string | null;
  /** What was assigned to the property, unless the attribute has changed since. */
  assigned(name: string): unknown;
  notices: string[];
}

/** An element, or the plain object that holds a headless game's attributes. */
export interface AttributeHolder {
  getAttribute(name: string): string | null;
  setAttribute(name: string, text: string): void;
  removeAttribute(name: string): void;
}

/** An element's settings. The attributes hold them, as on a built-in element. */
export class Attributes<Settings> {
  /** Text cannot hold a function, or a name with a comma in it, so assigned values are kept too. */
  readonly #assigned = new Map<string, [value: unknown, text: string | null]>();
  readonly #host: AttributeHolder;
  readonly #parse: (source: Source) => Settings;
  readonly #onChange: () => void;
  #parsed?: Settings;

  constructor(host: AttributeHolder, parse: (source: Source) => Settings, onChange: () => void) {
    this.#host = host;
    this.#parse = parse;
    this.#onChange = onChange;
  }

  /** Returns the same object until a setting changes. */
  get values(): Settings {
    this.#parsed ??= this.#parse(this.source);
    return this.#parsed;
  }

  get source(): Source {
    const notices: string[] = [];
    const text = (name: string) => this.#host.getAttribute(name);
    const assigned = (name: string) => this.#assigned.get(name)?.[0];
    const refuse: Source['refuse'] = (name, allowed, shown = text(name) ?? '') => {
      notices.push(noticeOf(name, shown, allowed));
    };
    const read: Source['read'] = (name, reader, fallback) => {
      const written = text(name);
      if (written === null) return fallback;
      const list = assigned(name);
      const value = reader.read(written.trim(), Array.isArray(list) ? list : undefined);
      if (value === undefined) refuse(name, reader.allowed);
      return value ?? fallback;
    };
    return { read, refuse, text, assigned, notices };
  }

  /** `written` is the attribute's text where `String` will not do, or `null` if there is none. */
  set(name: string, value: unknown, written?: string | null): void {
    const text = value == null || written === null ? null : (written ?? String(value));
    this.#assigned.set(name, [value, text]);
    if (text === null) this.#host.removeAttribute(name);
    else this.#host.setAttribute(name, text);
    this.changed(name);
  }

  changed(name: string): void {
    if (this.#assigned.get(name)?.[1] !== this.#host.getAttribute(name))
      this.#assigned.delete(name);
    this.reread();
  }

  /** Parses again. Call it when the parser reads something besides attributes, and that has changed. */
  reread(): void {
    this.#parsed = undefined;
    this.#onChange();
  }
}
