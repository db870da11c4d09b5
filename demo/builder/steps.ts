import { html, type TemplateResult } from 'lit';
import type { DownloadKind } from './downloads.js';
import type { Reader } from './fields.js';

/** The controls that a step can hold. */
export interface StepParts {
  value: Reader;
  fields(...names: string[]): TemplateResult;
  download(kind: DownloadKind, label: string, isMain?: boolean): TemplateResult;
  code(): TemplateResult;
}

/** What to do, and the controls to do it with. */
export type Instruction = [text: TemplateResult | string, controls?: TemplateResult];

const htmlFile = ({ download }: StepParts, isMain = false): Instruction => [
  'Download the page. It is one file, with your settings inside.',
  download('page', 'Download HTML file', isMain),
];

const scriptFile = ({ download }: StepParts): Instruction => [
  'Download the script. It has all seven languages inside, so use it in place of any copy that you have.',
  download('script', 'Download script'),
];

const scriptSteps = (parts: StepParts): Instruction[] => [
  scriptFile(parts),
  [
    'Upload it beside your page. If it goes anywhere else, paste its address here.',
    parts.fields('script-address'),
  ],
  ['Paste this into the HTML of your page.', parts.code()],
];

const iframeSteps = (parts: StepParts): Instruction[] => [
  htmlFile(parts),
  [
    'Upload it, and paste its address here. Upload it again after any change. If you leave this empty, the iframe shows the copy on this site.',
    parts.fields('page-address'),
  ],
  ['Paste this into the HTML of your page.', parts.code()],
];

const scormSteps = ({ value, download, fields }: StepParts): Instruction[] => [
  [
    value('tag') === 'pig-dice'
      ? 'Give the activity a title, and say what earns the mark.'
      : 'Give the activity a title. Its mark is the share of its checks that a pupil gets right.',
    fields('course-title', 'goal', 'games'),
  ],
  [
    'Download the package, and leave it zipped. Any LMS that takes SCORM 1.2 can use it.',
    download('scorm', 'Download SCORM zip', true),
  ],
  [html`In your course, add a <b>SCORM package</b> activity, and upload the zip.`],
  [
    html`Under <b>Appearance</b>, set <b>Disable preview mode</b> to Yes, because a preview records
      nothing. <a href="docs/moodle.html">The Moodle guide</a> has the other settings.`,
  ],
];

const FRAMEWORK_STEPS: Record<string, Instruction[]> = {
  vue: [
    [
      html`In Vue's compiler options, set
        <code>isCustomElement: (tag) =&gt; tag.startsWith('pig-')</code>.`,
    ],
  ],
  angular: [
    [
      html`In angular.json, add <code>pig-dice/placeholder.css</code> to <code>styles</code>, so
        that the page does not jump.`,
    ],
  ],
};

/** The steps for each place that a design can go to. */
export const STEPS: Record<string, (parts: StepParts) => Instruction[]> = {
  web: (parts) => (parts.value('format') === 'script' ? scriptSteps(parts) : iframeSteps(parts)),

  wordpress: ({ code }) => [
    [
      'Download the plugin.',
      html`<a class="button" href="pig-dice-wordpress.zip" download>Download the plugin</a>`,
    ],
    [
      html`An administrator uploads it once: <b>Plugins</b>, <b>Add New</b>, <b>Upload Plugin</b>,
        then <b>Activate</b>.`,
    ],
    [
      html`Paste this into a post, in a <b>Shortcode</b> block. It has your settings, but not your
        colours: those come from <a href="docs/styling.html">your theme's CSS</a>.`,
      code(),
    ],
  ],

  moodle: (parts) =>
    ['pig-dice', 'pig-lab'].includes(parts.value('tag'))
      ? scormSteps(parts)
      : [
          htmlFile(parts, true),
          [
            html`In your course, add a <b>File</b> resource, and upload it. Only the game and the
              lab can send a mark.`,
          ],
          [html`Under <b>Appearance</b>, set <b>Display</b> to Embed.`],
        ],

  course: (parts) => [
    scriptFile(parts),
    [
      html`Upload it to your course as a <b>File</b>, and paste the file's address here.
        <a href="docs/moodle.html#on-a-page">The Moodle guide</a> shows how.`,
      parts.fields('script-address'),
    ],
    [
      html`Edit your page, open its <b>Source code</b>, and paste this. It sends no mark.`,
      parts.code(),
    ],
  ],

  canvas: (parts) => [
    htmlFile(parts),
    [
      html`Upload it to the course's <b>Files</b>. Paste its download address here, which ends like
        <code>/courses/12/files/345/download</code>.`,
      parts.fields('page-address'),
    ],
    ['Edit a page, switch to the HTML editor, and paste this.', parts.code()],
  ],

  app: ({ value, code }) => [
    [html`<a href="docs/start-developer.html">Download the package, and install it</a>.`],
    ...(FRAMEWORK_STEPS[value('framework')] ?? []),
    ['Add this component to your app.', code()],
  ],

  file: (parts) => [
    htmlFile(parts, true),
    ['Open it in any browser, or send it to someone. It needs no internet.'],
  ],
};
