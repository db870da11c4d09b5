import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { leagueLimit } from '../../../core/engine/league.js';
import { jobButtons, jobStatus } from '../job-view.js';
import { readRuleFields } from '../rules-form.js';
import { WorkPanel } from '../work-panel.js';
import { leagueSummary, leagueTables } from './results-view.js';
import { words } from '../page-words.js';

/** The League tab: the class's bots against each other, for fun. */
export class LeaguePanel extends WorkPanel {
  protected override render() {
    const { job } = this;
    const { bots, ranking } = this.work;
    const idle = ranking
      ? leagueSummary(ranking)
      : html`<p
          .textContent=${bots.length ? words.league.ready(bots.length) : words.league.empty}
        ></p>`;
    return html`<section>
        <p .textContent=${words.league.about}></p>
        ${jobButtons(words, words.league.run, job, () => this.#run(), !ranking)}
        ${jobStatus(words, job, idle)}
      </section>
      ${guard([ranking, words, job.isRunning], () => (ranking && !job.isRunning ? leagueTables(ranking) : ''))}`;
  }

  #run(): void {
    const { work } = this;
    const { rules, problem } = readRuleFields(work.rules);
    const limit = leagueLimit(rules);
    if (problem || !work.bots.length) return this.job.cancel(problem || words.league.empty);
    if (work.bots.length > limit) return this.job.cancel(words.league.tooMany(limit));
    this.job.run((progress) => work.score(true, progress));
    this.requestUpdate();
  }
}
