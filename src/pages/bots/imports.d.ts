/** A module as the text of a classic script, for a worker. scripts/bundle.js makes it. */
declare module '*?script' {
  const source: string;
  export default source;
}

/** A page of the manual, as HTML. */
declare module '*?html' {
  const markup: string;
  export default markup;
}
