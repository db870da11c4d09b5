// The editors that course pages are written in. They are large, so they have a package of their own.
import { join } from 'node:path';
import { html, open } from './browser.js';
import { copyOfApp, run } from './install.js';
import { serve } from './server.js';

const folder = copyOfApp('editors');
await run(folder, 'npm', 'ci', '--ignore-scripts');
const server = await serve(join(folder, 'node_modules'));

async function inEditor(t, script, save, markup) {
  const page = await open(
    t,
    server.add(html(`<script src="${script}"></script><textarea></textarea>`)),
    { mayComplain: /404/ },
  );
  return page.evaluate(save, markup);
}

/** Each gives what its editor saves of some markup, after the page has been edited twice. */
export const EDITORS = {
  // These are the settings in Moodle's lib/editor/tiny/amd/src/editor.js that filter markup.
  "TinyMCE with Moodle's settings": (t, markup) =>
    inEditor(
      t,
      'tinymce/tinymce.min.js',
      async (markup) => {
        const [editor] = await window.tinymce.init({
          selector: 'textarea',
          license_key: 'gpl',
          extended_valid_elements: 'script[*],p[*],i[*]',
          xss_sanitization: false,
          sandbox_iframes: false,
          convert_urls: false,
        });
        editor.setContent(markup);
        editor.setContent(editor.getContent());
        return editor.getContent();
      },
      markup,
    ),
  'CKEditor with HTML allowed': (t, markup) =>
    inEditor(
      t,
      'ckeditor5/dist/browser/ckeditor5.umd.js',
      async (markup) => {
        const { ClassicEditor, Essentials, GeneralHtmlSupport, Paragraph } = window.CKEDITOR;
        const editor = await ClassicEditor.create({
          attachTo: document.querySelector('textarea'),
          licenseKey: 'GPL',
          plugins: [Essentials, Paragraph, GeneralHtmlSupport],
          htmlSupport: { allow: [{ name: /.*/, attributes: true, classes: true, styles: true }] },
        });
        editor.setData(markup);
        editor.setData(editor.getData());
        return editor.getData();
      },
      markup,
    ),
};
