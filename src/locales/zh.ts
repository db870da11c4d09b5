// Chinese, in simplified characters, model-translated.
import type { Phrases } from '../game/words.js';
import { addLanguage } from '../language/registry.js';

addLanguage<Phrases>('game', 'zh', ({ n, percent, list }) => ({
  rtl: false,
  game: '贪心猪',
  you: '你',
  computer: '电脑',
  player: (number) => `玩家${n(number)}`,

  roll: '掷骰',
  hold: '存分',
  undo: '撤销',
  newGame: '新游戏',
  resetWins: '清零胜场',
  face: (face) => `掷出${n(face)}点`,
  car: (count) => `${n(count)}人`,
  wins: '胜场',
  best: '最高',
  askNewGame: '放弃这一局吗？',
  askResetWins: '把胜场清零吗？',
  yes: '是',
  no: '否',

  goal: (target) => `先得${n(target)}分者获胜。`,
  turn: ({ name }) => `轮到${name}了。`,
  rollFor: ({ name }) => `请替${name}掷骰。`,
  enterRoll: '请点按掷出的点数。',
  enterCar: '下一辆车里有几个人？',
  secondDie: '请输入第二颗骰子。',
  rolled: ({ name }, dice) => `${name}掷出了${list(dice.map(n))}。`,
  saw: ({ name }, count) => `${name}看到车里${count > 1 ? `有${n(count)}人` : '只有司机'}。`,
  turnTotal: (total) => `本轮累计${n(total)}分。`,
  lost: (total) => (total ? `失去${n(total)}分。` : '没有得分。'),
  wiped: (total) => `失去${n(total)}分，总分归零。`,
  banked: ({ name }, total, score) => `${name}存下${n(total)}分，总分${n(score)}。`,
  won: ({ name }, score) => `${name}以${n(score)}分获胜！`,
  lastTurn: ({ name }, rolls) => `${name}的上一轮：${rolls}。`,

  solving: '正在计算胜率',
  chance: ({ name }) => `${name}的胜率`,
  moveByMove: (from, to) => `每一步的变化：从${from}到${to}。`,
  luck: (dice, choices) => `来自运气：${dice}。来自选择：${choices}。`,
  slip: ({ name }, own, rival, total, rolled, cost) =>
    `${n(own)}比${n(rival)}、本轮累计${n(total)}分时，${name}选择了${rolled ? '掷骰' : '存分'}。` +
    `${rolled ? '存分' : '掷骰'}的胜率高${percent(cost)}。`,
  noSlips: '没有代价大的选择。',

  help: '玩法',
  rules: {
    'one-die':
      '只要你敢，就可以一直掷。每次的点数计入本轮得分，但掷出1就会失去本轮得分，并结束本轮。',
    'two-dice':
      '只要你敢，就可以一直掷。两颗骰子的点数都计入本轮得分，但出现一个1就会失去本轮得分，并结束本轮。出现两个1，已存的分数也会清零。',
    carpool:
      '观察拼车车道。每辆车里的人数计入本轮得分，但只有司机的车算作1：失去本轮得分，并结束本轮。',
  },
  banking: (target) => `掷过之后，按“存分”可存下本轮得分并结束本轮。达到${n(target)}分立即获胜。`,
  faces: (faces) => `概率按这些点数计算：${list(faces.map(n))}。`,
  starts: ({ name }) => `每局都由${name}先开始。`,
  holdsAt: (name, total) => `无论比分如何，${name}都在累计到${n(total)}分时存分。`,
  holdsAfter: (name, rolls) => `无论比分如何，${name}都在掷${n(rolls)}次后存分。`,
  keepsPace: (name) => `${name}落后时更敢冒险，接近终局时全力一搏。`,
  playsBest: (name) => `${name}针对分数最高的对手采用最优策略。`,
  playsCustom: (name) => `${name}采用本页面自定的策略。`,
  controls: '轻触或点击按钮，也可以使用Tab键和回车键。',
  manualControls: '输入每次出现的数字，电脑的也要输入。“撤销”可取消上一次输入。',
  tips: '小窍门',
  tipHold: (total, risk) =>
    `在${n(total)}分左右存分。出现1的概率是${percent(risk)}，从这时起，再掷一次平均失去的比得到的多。`,
  tipWipe: '已存的分数很多时，要早些存分。',
  tipBehind: '大幅落后或对手快要获胜时，要多冒些险。',
  tipFinish: '不要在离目标只差一点时停下。',
  tipDue: '1从来不会“该出了”：每一次的概率都相同。',
  history: 'John Scarne在1945年记述了这个游戏。Todd Neller和Clifton Presser算出了它的最优策略。',
}));
