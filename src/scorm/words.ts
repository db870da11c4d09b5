// All but the English is model-translated.
import { formatFor, type Format } from '../language/format.js';

type GoalLanguage = (format: Format) => ReturnType<typeof en>;

const en = ({ n, plural }: Format) => {
  const games = (count: number) => plural(count, { one: '# game', other: '# games' });
  return {
    finish: (count: number) => `Goal: finish ${games(count)}.`,
    win: (count: number) => `Goal: win ${games(count)}.`,
    progress: (done: number, count: number) => `Done: ${n(done)} of ${n(count)}.`,
    reached: 'Goal reached!',
    quality: (count: number, choices: number) =>
      `Goal: play well for ${games(count)} and at least ${n(choices)} choices. Your mark falls with each bit of winning chance that a choice gives up, by holding too soon or rolling too long. Luck does not count, and games that you give up do.`,
    choices: (count: number) => `Choices: ${n(count)}.`,
    mark: (score: number) => `Mark so far: ${n(score)}.`,
    unmarkable: 'This game cannot be marked for good play.',
    recording: {
      off: 'Nothing is recorded on this visit.',
      failed: 'Your progress was not saved. Keep this page open, and it will be sent again.',
      unconfirmed:
        'Your progress is saved. If the course does not show it as complete, open this activity again.',
      closed:
        'This visit has ended, and nothing more is recorded. Open the activity again from the course.',
    },
  };
};

/** The words around the game in an LMS. A page with the game alone does not download them. */
const goalWords: Record<string, GoalLanguage> = {
  en,
  es: ({ n, plural }) => {
    const games = (count: number) => plural(count, { one: '# partida', other: '# partidas' });
    return {
      finish: (count) => `Objetivo: terminar ${games(count)}.`,
      win: (count) => `Objetivo: ganar ${games(count)}.`,
      progress: (done, count) => `Llevas ${n(done)} de ${n(count)}.`,
      reached: '¡Objetivo cumplido!',
      quality: (count, choices) =>
        `Objetivo: jugar bien durante ${games(count)} y al menos ${n(choices)} decisiones. Tu nota baja con la probabilidad de ganar que pierdes al plantarte pronto o tirar de más. La suerte no cuenta; las partidas abandonadas, sí.`,
      choices: (count) => `Decisiones: ${n(count)}.`,
      mark: (score) => `Nota por ahora: ${n(score)}.`,
      unmarkable: 'En este juego no se puede calificar el buen juego.',
      recording: {
        off: 'En esta visita no se registra nada.',
        failed: 'No se guardó tu progreso. Deja esta página abierta y se enviará de nuevo.',
        unconfirmed:
          'Tu progreso está guardado. Si el curso no lo muestra como completado, abre de nuevo esta actividad.',
        closed:
          'Esta visita terminó y ya no se registra nada. Abre de nuevo la actividad desde el curso.',
      },
    };
  },
  fr: ({ n, plural }) => {
    const games = (count: number) => plural(count, { one: '# partie', other: '# parties' });
    return {
      finish: (count) => `Objectif\u00a0: terminer ${games(count)}.`,
      win: (count) => `Objectif\u00a0: gagner ${games(count)}.`,
      progress: (done, count) => `Tu en es à ${n(done)} sur ${n(count)}.`,
      reached: 'Objectif atteint\u00a0!',
      quality: (count, choices) =>
        `Objectif\u00a0: bien jouer pendant ${games(count)} et au moins ${n(choices)} choix. Ta note baisse avec les chances de gagner que tu perds en gardant trop tôt ou en lançant trop. Le hasard ne compte pas, les parties abandonnées si.`,
      choices: (count) => `Choix\u00a0: ${n(count)}.`,
      mark: (score) => `Note actuelle\u00a0: ${n(score)}.`,
      unmarkable: 'La qualité du jeu ne peut pas être notée ici.',
      recording: {
        off: 'Rien n’est enregistré pendant cette visite.',
        failed:
          'Ta progression n’a pas été enregistrée. Garde cette page ouverte, elle sera renvoyée.',
        unconfirmed:
          'Ta progression est enregistrée. Si le cours ne l’indique pas comme terminée, rouvre cette activité.',
        closed:
          'Cette visite est finie, et plus rien n’est enregistré. Rouvre l’activité depuis le cours.',
      },
    };
  },
  de: ({ n, plural }) => {
    const games = (count: number) => plural(count, { one: '# Spiel', other: '# Spiele' });
    return {
      finish: (count) => `Ziel: ${games(count)} beenden.`,
      win: (count) => `Ziel: ${games(count)} gewinnen.`,
      progress: (done, count) => `Geschafft: ${n(done)} von ${n(count)}.`,
      reached: 'Ziel erreicht!',
      quality: (count, choices) =>
        `Ziel: ${games(count)} und mindestens ${n(choices)} Entscheidungen lang gut spielen. Deine Wertung sinkt mit der Gewinnchance, die du durch zu frühes Sichern oder zu langes Würfeln verschenkst. Glück zählt nicht, aufgegebene Spiele schon.`,
      choices: (count) => `Entscheidungen: ${n(count)}.`,
      mark: (score) => `Wertung bisher: ${n(score)}.`,
      unmarkable: 'Bei diesem Spiel lässt sich gutes Spielen nicht bewerten.',
      recording: {
        off: 'Bei diesem Besuch wird nichts gespeichert.',
        failed:
          'Dein Fortschritt wurde nicht gespeichert. Lass die Seite offen, dann wird er erneut gesendet.',
        unconfirmed:
          'Dein Fortschritt ist gespeichert. Zeigt der Kurs ihn nicht als abgeschlossen, öffne diese Aktivität erneut.',
        closed:
          'Dieser Besuch ist beendet, und es wird nichts mehr gespeichert. Öffne die Aktivität erneut im Kurs.',
      },
    };
  },
  pt: ({ n, plural }) => {
    const games = (count: number) => plural(count, { one: '# jogo', other: '# jogos' });
    return {
      finish: (count) => `Meta: terminar ${games(count)}.`,
      win: (count) => `Meta: ganhar ${games(count)}.`,
      progress: (done, count) => `Feito: ${n(done)} de ${n(count)}.`,
      reached: 'Meta alcançada!',
      quality: (count, choices) =>
        `Meta: jogar bem por ${games(count)} e pelo menos ${n(choices)} escolhas. Sua nota cai com a chance de ganhar que você perde ao guardar cedo ou lançar demais. A sorte não conta; os jogos abandonados, sim.`,
      choices: (count) => `Escolhas: ${n(count)}.`,
      mark: (score) => `Nota até agora: ${n(score)}.`,
      unmarkable: 'Neste jogo não é possível dar nota à qualidade das escolhas.',
      recording: {
        off: 'Nada é registrado nesta visita.',
        failed:
          'Seu progresso não foi salvo. Deixe esta página aberta, e ele será enviado de novo.',
        unconfirmed:
          'Seu progresso está salvo. Se o curso não o mostrar como concluído, abra esta atividade de novo.',
        closed:
          'Esta visita terminou, e nada mais é registrado. Abra a atividade de novo pelo curso.',
      },
    };
  },
  zh: ({ n }) => ({
    finish: (count) => `目标：完成${n(count)}局。`,
    win: (count) => `目标：赢${n(count)}局。`,
    progress: (done, count) => `进度：${n(done)}/${n(count)}。`,
    reached: '目标达成！',
    quality: (count, choices) =>
      `目标：认真玩${n(count)}局，并至少做${n(choices)}次选择。存分太早或掷得太久都会损失胜率，损失越多，成绩越低。运气不计，放弃的对局也计入。`,
    choices: (count) => `选择次数：${n(count)}。`,
    mark: (score) => `目前成绩：${n(score)}。`,
    unmarkable: '此游戏无法按选择的好坏评分。',
    recording: {
      off: '本次访问不会记录任何内容。',
      failed: '你的进度未能保存。请不要关闭本页，稍后会再次发送。',
      unconfirmed: '你的进度已保存。如果课程未显示已完成，请重新打开本活动。',
      closed: '本次访问已结束，不再记录任何内容。请从课程重新打开本活动。',
    },
  }),
  ar: ({ n, plural }) => {
    const games = (count: number) =>
      plural(count, { one: 'لعبة واحدة', two: 'لعبتين', few: '# ألعاب', other: '# لعبة' });
    return {
      finish: (count) => `الهدف: إنهاء ${games(count)}.`,
      win: (count) => `الهدف: الفوز في ${games(count)}.`,
      progress: (done, count) => `أنجزت ${n(done)} من ${n(count)}.`,
      reached: 'تحقق الهدف!',
      quality: (count, choices) =>
        `الهدف: اللعب الجيد في ${games(count)} مع ${n(choices)} قرارًا على الأقل. تنخفض درجتك بقدر احتمال الفوز الذي تضيّعه بالاحتفاظ المبكر أو الرمي الزائد. الحظ لا يُحتسب، والألعاب المتروكة تُحتسب.`,
      choices: (count) => `القرارات: ${n(count)}.`,
      mark: (score) => `الدرجة حتى الآن: ${n(score)}.`,
      unmarkable: 'لا يمكن تقييم جودة اللعب في هذه اللعبة.',
      recording: {
        off: 'لا يُسجَّل شيء في هذه الزيارة.',
        failed: 'لم يُحفظ تقدمك. أبقِ هذه الصفحة مفتوحة وسيُرسل مرة أخرى.',
        unconfirmed: 'تم حفظ تقدمك. إن لم يظهر مكتملًا في المقرر فافتح هذا النشاط من جديد.',
        closed: 'انتهت هذه الزيارة ولن يُسجَّل شيء آخر. افتح النشاط من جديد من المقرر.',
      },
    };
  },
};

export const goalWordsFor = (tag: string) => (goalWords[tag.split('-')[0]] ?? en)(formatFor(tag));
