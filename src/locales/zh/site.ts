// Simplified Chinese, model-translated.
import type { Phrases } from '../../../demo/words.js';
import { addLanguage } from '../../language/registry.js';

addLanguage<Phrases>('site', 'zh', () => ({
  title: '贪心猪骰子游戏',
  play: '开玩',
  lab: '实验室',
  class: '全班',
  bots: '机器人',
  embed: '嵌入',
  heading: '再掷一次？',
  lead: '掷骰累积分数，存分才算到手。掷出1就全没了。',
  options: '打开“选项”，可以挑选对手、添加朋友或开启教练。',
  put: '放到你的网页上',
  builder: '生成 iframe、离线文件或 SCORM 包',
}));
