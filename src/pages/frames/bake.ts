/** Writes settings into a copy of a built page, so that it works without a query string. */
export function bake(page: string, settings: URLSearchParams): string {
  // URL encoding leaves no quote, bracket or dollar sign, so the text cannot leave its attribute.
  const content = settings.toString().replaceAll('&', '&amp;');
  return page.replace('name="pig-settings" content=""', `name="pig-settings" content="${content}"`);
}
