import * as React from 'react';
import { attributeOf, type Table } from '../../core/settings/table.js';
import { playerList } from '../../core/settings/players.js';
import { define } from '../../ui/element/pig-element.js';
import { placeholderFor, type Tag } from '../placeholder.js';

type Values = Record<string, unknown>;

type Html<Element> = Omit<React.HTMLAttributes<Element>, 'style'> & {
  style?: React.CSSProperties | (React.CSSProperties & Record<`--pig-${string}`, string | number>);
};

/** An element's own props, with those that any HTML element takes. */
export type WithHtml<Element, Own> = Omit<Html<Element>, keyof Own> & Own;

interface Declaration {
  tag: Tag;
  element: CustomElementConstructor;
  settings: Table;
  /** The properties that have no attribute. They are assigned after the settings. */
  properties: string[];
  /** Each listener's prop, with the type of its event. */
  events: Record<string, string>;
}

/** React 18 warns of a layout effect on a server, where no effect runs anyway. */
const useLayoutEffect = typeof window === 'undefined' ? React.useEffect : React.useLayoutEffect;

const neverChanges = () => () => {};

/** True on the server and while its HTML is hydrated, and false from then on. */
const useIsFromServer = () =>
  React.useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );

/** A list, a session or a record that is written out afresh in each render is still the same one. */
const isSame = (name: string, a: unknown, b: unknown) =>
  Object.is(a, b) ||
  ((Array.isArray(a) || name === 'session' || name === 'record') &&
    JSON.stringify(a) === JSON.stringify(b));

/** Writes each setting that an attribute can hold as that attribute. */
function attributesOf(settings: Table, props: Values): Record<string, string> {
  const entries = Object.entries(settings).flatMap(([name, { toAttribute }]) => {
    const text = props[name] == null ? null : toAttribute?.(props[name]);
    return text === null ? [] : [[attributeOf(name), text ?? String(props[name])]];
  });
  return Object.fromEntries(entries);
}

/** Calls the latest render's listener for each event. It returns the function that stops this. */
function listen(node: HTMLElement, events: Record<string, string>, latestProps: () => Values) {
  const stops = Object.entries(events).map(([prop, type]) => {
    const listener = (event: Event) => (latestProps()[prop] as EventListener | undefined)?.(event);
    node.addEventListener(type, listener);
    return () => node.removeEventListener(type, listener);
  });
  return () => stops.forEach((stop) => stop());
}

/**
 * Makes the React component of one element.
 *
 * `@lit/react` does not fit. It assigns each property in every render, which would undo a reader's move
 * in a figure, and its build for Node adds no listener, so an app's unit tests would hear nothing.
 */
export function componentOf<Element extends HTMLElement, Props>(declaration: Declaration) {
  const { tag, element, settings, properties, events } = declaration;
  const names = [...Object.keys(settings), ...properties];
  const ownProps = new Set([...names, ...Object.keys(events)]);

  function Component(props: Values, ref: React.ForwardedRef<Element>) {
    const node = React.useRef<Element>(null);
    const latest = React.useRef<Values>({});
    const isFromServer = useIsFromServer();
    // React writes the first attributes and no later ones, since the element reflects its properties.
    const [attributes] = React.useState(() => attributesOf(settings, props));

    useLayoutEffect(() => listen(node.current!, events, () => latest.current), []);
    useLayoutEffect(() => {
      const before = latest.current;
      latest.current = props;
      define(tag, element);
      for (const name of names) {
        if (!isSame(name, before[name], props[name])) Reflect.set(node.current!, name, props[name]);
      }
      // React 19 removes a prop such as `lang` by assigning `undefined`, which leaves that word behind.
      for (const name of Object.keys(before)) {
        if (!ownProps.has(name) && before[name] != null && props[name] == null && name !== 'style')
          node.current!.removeAttribute(name.toLowerCase());
      }
    });
    React.useImperativeHandle(ref, () => node.current!, []);

    // React 18 would write `className` on a custom element under that very name.
    const others = Object.entries(props)
      .filter(([name]) => !ownProps.has(name))
      .map(([name, value]) => [name === 'className' ? 'class' : name, value]);
    return React.createElement(
      tag,
      {
        ...attributes,
        ...Object.fromEntries(others),
        // React 18 would write `hidden="false"` on a custom element, which hides it.
        hidden: props.hidden || undefined,
        ...(isFromServer && whileWaiting(attributes.players, props.style)),
        // The element may have reflected a setting before React hydrates it.
        suppressHydrationWarning: true,
        ref: node,
      },
      props.children as React.ReactNode,
      isFromServer &&
        React.createElement('style', { dangerouslySetInnerHTML: { __html: placeholderFor(tag) } }),
    );
  }
  Component.displayName = element.name;

  return React.forwardRef(Component) as React.ForwardRefExoticComponent<
    Props & React.RefAttributes<Element>
  >;
}

/** What a server adds to the tag, so that it keeps its place and does not start without its props. */
function whileWaiting(players: string | undefined, style: unknown): Values {
  const seats = players && playerList.read(players)?.length;
  return {
    'defer-hydration': '',
    ...(seats && { style: { '--pig-seats': seats, ...(style as object) } }),
  };
}
