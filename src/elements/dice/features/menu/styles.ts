import { css } from 'lit';
import { fieldStyles } from '../../../../ui/controls/fields.js';

const menuStyles = css`
  .menu {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 1em;
    text-align: start;
  }
  .note {
    margin: -0.2em 0 0.4em;
    color: var(--soft);
    font-size: 0.875em;
  }
  .rivals {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0.35em;
  }
  .rival {
    padding: 0.3em 0.6em;
    border: 2px solid var(--line);
    border-radius: 0.8em;
    line-height: 1.2;
  }
  .rival.chosen {
    border-color: var(--accent);
    background: var(--tint);
  }
  .rival span {
    display: grid;
    flex: 1;
  }
  .rival > b {
    min-width: 3em;
    text-align: end;
    white-space: nowrap;
  }
  .rival small {
    font-size: 0.8125em;
  }
  .friends,
  .friends div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .friends div {
    flex: 1 1 14em;
  }
  .friends input {
    flex: 1;
    width: 6em;
  }
  .friends > button {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }
  .own-name {
    max-width: 16em;
    margin-top: 0.5em;
  }
  ::placeholder {
    color: var(--soft);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
    gap: 0.35em;
  }
  dl div {
    display: grid;
    align-content: space-between;
    padding: 0.4em 0.7em;
    border-radius: 0.8em;
    background: var(--tint);
  }
  dt {
    font-size: 0.8125em;
  }
  dd {
    font-size: 1.3em;
    font-weight: 700;
  }
`;

export const styles = [fieldStyles, menuStyles];
