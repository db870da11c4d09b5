// Simplified Chinese, model-translated.
import type { Phrases } from '../words.js';
import { addLanguage } from '../../src/core/language/registry.js';

addLanguage<Phrases>('site', 'zh', () => ({
  title: '贪心猪骰子游戏',
  play: '开玩',
  lab: '实验室',
  class: '全班',
  bots: '机器人',
  embed: '嵌入',

  classTitle: '全班一颗骰子',
  classLead: '大家都站着，每个人自己决定何时坐下。',
  openFullSize: '放大显示，用于投影。',
  fullSize: '放大显示，用于投影',
  leaveFullSize: '退出放大',
  labTitle: '概率实验室',
  labLead: '先做实验，再对照精确答案。',
  summary: '教师：查看全班的报告。',
  oneDie: '一颗骰子',
  twoDice: '两颗骰子',
  bigPig: '大猪',
  piglet: '小猪',
  predictFirst: '先预测',
  youngRules: '7到10岁使用一个骰子或一枚硬币。',
  young: '7 至 10 岁',
  heading: '再掷一次？',
  lead: '掷骰累积分数，存分才算到手。掷出1就全没了。',
  options: '打开“选项”，可以挑选对手、添加朋友或开启教练。',
  put: '放到你的网页上',
  article: '阅读（英文）：该何时停手？',
  builder: '生成 iframe、离线文件或 SCORM 包',
}));
