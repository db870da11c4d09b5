// Simplified Chinese, model-translated.
import { numberFormat } from '../../core/language/format.js';
import { addLanguage } from '../../core/language/registry.js';
import type { Phrases } from '../../elements/puzzle/index.js';

addLanguage<Phrases>('puzzle', 'zh', ({ tag, n }) => {
  const decimal = numberFormat(tag, { maximumFractionDigits: 2 });
  return {
    rtl: false,
    title: '小猪谜题',
    question: '掷骰还是存分？',
    you: '你',
    rival: '对手',
    turnTotal: '本轮得分',
    roll: '掷骰',
    hold: '存分',
    next: '下一题',
    place: (at, all) => `第${n(at)}题，共${n(all)}题`,
    firstTo: (dice, target) => `${dice}，先到${n(target)}分者胜。`,
    faces: (faces) => `点数：${faces}。`,
    bust: (face) => `掷出${n(face)}则失去本轮得分。`,
    tails: '反面则失去本轮得分。',
    wipe: '两个则总分也清零。',
    doubles: (face) => `但两个${n(face)}得25分，其他对子加倍。`,
    rivalPlays: {
      holdsAt: (total) => `对手到${n(total)}分就存分。`,
      holdsAfter: (rolls) => `对手掷${n(rolls)}次就存分。`,
      keepsPace: () => '对手落后时更冒险。',
      playsBest: () => '对手从不犯错。',
    },
    wins: (chance) => `胜率${chance}`,
    right: (move) => `答对了！${move}最好。`,
    wrong: (move) => `这次不对。${move}最好。`,
    either: '两种都对。',
    streak: (days) => `连续${n(days)}天`,
    result: '你的成绩',
    copy: '复制',
    copied: '已复制。',
    copyByHand: '请按 Ctrl+C 复制。',
    unsaved: '当前没有在此设备上保存任何内容。',
    dice: {
      'one-die': '一颗骰子',
      'two-dice': '两颗骰子',
      'big-pig': '两颗骰子',
      piglet: '一枚硬币',
    },
    reasons: {
      close: '两种胜率几乎相同。',
      gains: (gain, loss) => `再掷一次平均得${decimal(gain)}分，只失${decimal(loss)}分。`,
      loses: (gain, loss) => `再掷一次平均失${decimal(loss)}分，只得${decimal(gain)}分。`,
      nearlyThere: (left) => `你只差${n(left)}分，存分会让对手多一轮。`,
      rivalIsNear: (left) => `对手只差${n(left)}分，你的机会不多了。`,
      behind: '你落后了，求稳追不上。',
      ahead: '存分后你处于领先，稳拿比多拿更重要。',
      even: '平均来看，再掷一次得失相当，所以要看比分。',
      winning: '单看分数并非如此，但重要的是胜率。',
    },
  };
});
