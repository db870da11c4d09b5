// Simplified Chinese, model-translated.
import { addLanguage } from '../../../core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('course', 'zh', ({ n }) => ({
  finish: (count) => `目标：完成${n(count)}局。`,
  win: (count) => `目标：赢${n(count)}局。`,
  progress: (done, count) => `进度：${n(done)}/${n(count)}。`,
  reached: '目标达成！',
  quality: (count, choices) =>
    `目标：认真玩${n(count)}局，并至少做${n(choices)}次选择。存分太早或掷得太久都会损失胜率，损失越多，成绩越低。运气不计，放弃的对局也计入。`,
  choices: (count) => `选择次数：${n(count)}。`,
  mark: (score) => `目前成绩：${n(score)}。`,
  unmarkable: '此游戏无法按选择的好坏评分。',
  replaced: '自你上次访问后本课已更改，题目将重新开始。',

  reopen: '继续',
  keepReport: '请先保存作业：打开报告并下载 CSV。',
  recording: {
    review: '本次尝试已结束，不会再记录。如需继续，请退出，选择开始新的尝试后再进入。',
    lost: '你的进度仍未保存，可能已退出登录。请重新登录，再从课程中打开本活动。',
    off: '本次访问不会记录任何内容。',
    old: '你离开了一会儿。点“继续”，课程会打开你最新的进度。',
    failed: '你的进度未能保存。请不要关闭本页，稍后会再次发送。',
    unconfirmed: '你的进度已保存。如果课程未显示已完成，请重新打开本活动。',
    closed: '本次访问已结束，不再记录任何内容。请从课程重新打开本活动。',
  },
}));
