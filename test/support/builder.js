export const AWKWARD_NAME = '</script>"&<b> {{1}} `${a}` \\ $& \'é猪';

/** Fills the embed builder with a name that every format must escape, a language and a colour. */
export async function fillAwkwardly(page) {
  await page.getByLabel('Players').fill(`${AWKWARD_NAME}, computer`);
  await page.getByLabel('Target score').fill('10');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('fr');
  await page.getByLabel('Accent').fill('#006400');
  return page;
}

export const goTo = (page, place) => page.getByRole('radio', { name: place, exact: true }).check();

export async function codeFor(page, format) {
  await goTo(page, ['Script tag', 'Iframe'].includes(format) ? 'A web page' : 'An app');
  await page.getByRole('radio', { name: format }).check();
  return page.getByLabel('Code', { exact: true }).inputValue();
}

export const keyIn = async (page) =>
  /storage-key="(.+?)"/.exec(await codeFor(page, 'Script tag'))?.[1];

const PLACES = {
  'Download script': 'A web page',
  'Download HTML file': 'A file to open offline',
  'Download SCORM zip': 'Moodle',
};

/** Chooses a place that offers this download, and presses its button. */
export async function askFor(page, name) {
  await goTo(page, PLACES[name]);
  if (name === 'Download script') await page.getByRole('radio', { name: 'Script tag' }).check();
  await page.getByRole('button', { name }).click();
}
