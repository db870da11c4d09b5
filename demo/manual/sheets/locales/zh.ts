// Simplified Chinese, model-translated.
import { addLanguage } from '../../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('sheets', 'zh', ({ n }) => ({
  name: '姓名：',
  rules:
    '掷一颗骰子，想掷几次都可以，把点数加起来。停手就能存下这些分。掷出 1，本回合的分就没了。先到 100 分的人获胜。',
  turnTotal: '本回合得分',
  howManyNothing: '有几个回合一分也没得到？',
  nextTime: '下一次，我停手的时机是',
  lesson: {
    title: '什么时候该停手？',
    due: '1 会“该来了”吗？',
    afterRun: (run) => `你连掷 ${n(run)} 次都没有出现 1。下一次出现 1 的概率是多少？`,
    roll: (rolls) => `掷 ${n(rolls)}次，把每次的点数写在格子里。`,
    counted: '实际次数',
    expected: '预期次数',
    worth: '再掷一次值多少分？',
    change: '写出每个点数会让你增加或失去多少分，再求这六个数的平均数。',
    mean: '平均',
    stopsPaying: '到多少分时，再掷就不划算了？',
    turns: '一个回合能存多少分？',
    play: (turns, total) =>
      `玩 ${n(turns)} 个回合，一到 ${n(total)} 分或以上就停手。写下每回合存了多少分。`,
    yourMean: '你每回合平均得几分？',
    winning: '要得分，还是要赢？',
    position: (score, rival, total) =>
      `你已存 ${n(score)} 分，对手有 ${n(rival)} 分，你本回合有 ${n(total)} 分。继续掷还是停手？为什么？`,
  },
  young: {
    title: '掷，还是停？',
    howLikely: '可能性有多大？每行勾一格。',
    iRoll: '我掷出……',
    exactly: (face) => `${n(face)}`,
    moreThan: (face) => `大于 ${n(face)} 的数`,
    lessThan: (face) => `小于 ${n(face)} 的数`,
    colour: (rolls) => `掷 ${n(rolls)} 次，每掷一次涂一格。`,
    compare: '哪一行最长？旁边一组也一样吗？',
    pile: (total) => `你有 ${n(total)} 分，再掷一次，会变成几分？`,
    play: (turns, rolls) => `玩 ${n(turns)} 个回合，掷 ${n(rolls)} 次就停。写下你的得分。`,
  },
  bots: {
    title: '我来当机器人',
    follow: '严格按规则行动',
    twoBots: (total, danger) =>
      `机器人 A 在本回合得分达到 ${n(total)} 时停手。机器人 B 也一样，但对手有 ${n(danger)} 分或以上时总是继续掷。分别写出“掷”或“停”。`,
    score: '已存分数',
    opponent: '对手',
    test: '用骰子比较两条规则',
    play: (games, target, low, high) =>
      `和同伴玩 ${n(games)} 局，先到 ${n(target)} 分获胜，轮流先手。一人到 ${n(low)} 分停手，另一人到 ${n(high)} 分停手。写下每局哪条规则获胜。`,
    enough: '这几局能说明哪条规则更好吗？为什么？',
    own: '写一条更好的规则',
    everyPosition: '用文字或代码都可以。同伴不需要你的帮助，也能在任何局面下照着做。',
  },
}));
