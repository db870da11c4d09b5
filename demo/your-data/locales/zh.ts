// Chinese, model-translated.
import { addLanguage } from '../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('data', 'zh', ({ n }) => ({
  rtl: false,
  kinds: {
    classes: '班级',
    reports: '报告',
    marks: '成绩',
    code: '代码',
    games: '游戏',
    choices: '设置',
  },
  about: {
    classes: '班级名单和各班的游戏。',
    reports: '实验室里完成的课程、真实掷骰记录和班级汇总中的报告。',
    marks: '学生的机器人、成绩和评语、目标，以及教学平台的成绩表。',
    code: '你正在编写的机器人。',
    games: '你的胜场、评级、进行中的游戏、待练习的失误和每日谜题。',
    choices: '你的语言，以及在选项和实验室中的选择。还有你的嵌入设计。',
  },
  lead: '这些内容只保存在此浏览器中，不会发送到任何地方。备份可以保全它们，并带到另一台电脑上。',
  save: '保存备份',
  open: '打开备份',
  saved: (file) => `备份文件是 ${file}，在你的下载中。其中可能含有姓名，请妥善保管。`,
  added: (kinds) => `备份已打开。已添加到：${kinds}。`,
  kept: (kinds) =>
    `备份中有些内容与这里不同，已保留这里的：${kinds}。若要以备份为准，请先备份此浏览器，删除该类，再依次打开那份备份和此浏览器的备份。`,
  nothingNew: '备份中没有比这里更新的内容。',
  needsClassPage:
    '备份中的班级会删除这里的内容，或需要你确认，因此没有导入。请在“班级”页面打开同一个文件，那里会先显示每项更改。',
  notABackup: '该文件不是本网站的备份。未作任何更改。',
  damaged: '该备份不完整或被修改过。未作任何更改。',
  later: '该备份来自本网站的更新版本。未作任何更改。',
  noRoom: '此浏览器没有足够空间存放该备份。未作任何更改。',
  size: (kilobytes) => `${n(kilobytes)} kB`,
  hasNames: '含有姓名',
  nothing: '没有保存任何内容。',
  remove: '删除',
  askRemove: (kind) => `从此浏览器删除“${kind}”的全部内容？只有备份才能恢复。`,
  removed: (kind) => `已删除：${kind}。`,
  removeNames: '删除所有姓名',
  askRemoveNames: '删除所有含有姓名的班级、报告、成绩和游戏？你的胜场和代码会保留。',
  removedNames: '此浏览器中已没有任何姓名。',
  yes: '是',
  no: '否',
}));
