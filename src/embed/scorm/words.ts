// All but the English is model-translated.
import type { Format } from '../../language/format.js';

type GoalLanguage = (format: Format) => ReturnType<typeof en>;

const en = ({ n, plural }: Format) => {
  const games = (count: number) => plural(count, { one: '# game', other: '# games' });
  return {
    finish: (count: number) => `Goal: finish ${games(count)}.`,
    win: (count: number) => `Goal: win ${games(count)}.`,
    progress: (done: number, count: number) => `Done: ${n(done)} of ${n(count)}.`,
    reached: 'Goal reached!',
    off: 'Nothing is recorded on this visit.',
    failed: 'Your progress was not saved. It will be sent again after the next game.',
  };
};

/** The words around the game in an LMS. A page with the game alone does not download them. */
export const goalWords: Record<string, GoalLanguage> = {
  en,
  es: ({ n, plural }) => {
    const games = (count: number) => plural(count, { one: '# partida', other: '# partidas' });
    return {
      finish: (count) => `Objetivo: terminar ${games(count)}.`,
      win: (count) => `Objetivo: ganar ${games(count)}.`,
      progress: (done, count) => `Llevas ${n(done)} de ${n(count)}.`,
      reached: '¡Objetivo cumplido!',
      off: 'En esta visita no se registra nada.',
      failed: 'No se guardó tu progreso. Se enviará de nuevo tras la próxima partida.',
    };
  },
  fr: ({ n, plural }) => {
    const games = (count: number) => plural(count, { one: '# partie', other: '# parties' });
    return {
      finish: (count) => `Objectif\u00a0: terminer ${games(count)}.`,
      win: (count) => `Objectif\u00a0: gagner ${games(count)}.`,
      progress: (done, count) => `Tu en es à ${n(done)} sur ${n(count)}.`,
      reached: 'Objectif atteint\u00a0!',
      off: 'Rien n’est enregistré pendant cette visite.',
      failed: 'Ta progression n’a pas été enregistrée. Nouvel essai après la prochaine partie.',
    };
  },
  de: ({ n, plural }) => {
    const games = (count: number) => plural(count, { one: '# Spiel', other: '# Spiele' });
    return {
      finish: (count) => `Ziel: ${games(count)} beenden.`,
      win: (count) => `Ziel: ${games(count)} gewinnen.`,
      progress: (done, count) => `Geschafft: ${n(done)} von ${n(count)}.`,
      reached: 'Ziel erreicht!',
      off: 'Bei diesem Besuch wird nichts gespeichert.',
      failed: 'Dein Fortschritt wurde nicht gespeichert. Neuer Versuch nach dem nächsten Spiel.',
    };
  },
  pt: ({ n, plural }) => {
    const games = (count: number) => plural(count, { one: '# jogo', other: '# jogos' });
    return {
      finish: (count) => `Meta: terminar ${games(count)}.`,
      win: (count) => `Meta: ganhar ${games(count)}.`,
      progress: (done, count) => `Feito: ${n(done)} de ${n(count)}.`,
      reached: 'Meta alcançada!',
      off: 'Nada é registrado nesta visita.',
      failed: 'Seu progresso não foi salvo. Ele será enviado de novo após o próximo jogo.',
    };
  },
  zh: ({ n }) => ({
    finish: (count) => `目标：完成${n(count)}局。`,
    win: (count) => `目标：赢${n(count)}局。`,
    progress: (done, count) => `进度：${n(done)}/${n(count)}。`,
    reached: '目标达成！',
    off: '本次访问不会记录任何内容。',
    failed: '你的进度未能保存，下一局结束后会再次发送。',
  }),
  ar: ({ n, plural }) => {
    const games = (count: number) =>
      plural(count, { one: 'لعبة واحدة', two: 'لعبتين', few: '# ألعاب', other: '# لعبة' });
    return {
      finish: (count) => `الهدف: إنهاء ${games(count)}.`,
      win: (count) => `الهدف: الفوز في ${games(count)}.`,
      progress: (done, count) => `أنجزت ${n(done)} من ${n(count)}.`,
      reached: 'تحقق الهدف!',
      off: 'لا يُسجَّل شيء في هذه الزيارة.',
      failed: 'لم يُحفظ تقدمك. سيُرسل مرة أخرى بعد اللعبة التالية.',
    };
  },
};
