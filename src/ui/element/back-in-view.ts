/** Calls back each time that the reader returns to this tab. It returns the function that stops this. */
export function whenBackInView(page: Document, act: () => void): () => void {
  const onChange = () => {
    if (!page.hidden) act();
  };
  page.addEventListener('visibilitychange', onChange);
  return () => page.removeEventListener('visibilitychange', onChange);
}
