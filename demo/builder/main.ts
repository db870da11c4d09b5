import { gridStyles } from '../../src/ui/paste/grid-view.js';
import { ChoicePanel } from './choice-panel.js';
import { DesignsPanel } from './designs-panel.js';
import { EmbedBuilder } from './embed-builder.js';
import { OutputsPanel } from './outputs-panel.js';
import { PreviewPanel } from './preview-panel.js';
import { SettingsPanel } from './settings-panel.js';

document.head.append(
  Object.assign(document.createElement('style'), { textContent: gridStyles.cssText }),
);
customElements.define('designs-panel', DesignsPanel);
customElements.define('choice-panel', ChoicePanel);
customElements.define('settings-panel', SettingsPanel);
customElements.define('preview-panel', PreviewPanel);
customElements.define('outputs-panel', OutputsPanel);
customElements.define('embed-builder', EmbedBuilder);
