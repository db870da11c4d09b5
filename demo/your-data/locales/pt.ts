// Portuguese, model-translated.
import { addLanguage } from '../../../src/core/language/registry.js';
import type { Phrases } from '../words.js';

addLanguage<Phrases>('data', 'pt', ({ n }) => ({
  rtl: false,
  kinds: {
    classes: 'Turmas',
    reports: 'Relatórios',
    marks: 'Notas',
    code: 'Código',
    games: 'Partidas',
    choices: 'Configurações',
  },
  about: {
    classes: 'As listas das turmas e as partidas de cada uma.',
    reports: 'As aulas do laboratório, os lançamentos reais e os relatórios do resumo.',
    marks: 'Os bots dos alunos, suas notas e comentários, as metas e a planilha da sua plataforma.',
    code: 'O bot que você está escrevendo.',
    games: 'Suas vitórias, nível, partidas em andamento, erros para praticar e desafios diários.',
    choices:
      'Seu idioma e o que você escolheu em Opções e no laboratório. Também os seus modelos para incorporar.',
  },
  lead: 'Tudo isto fica só neste navegador, e nada é enviado. Uma cópia protege os dados e os leva a outro computador.',
  save: 'Salvar uma cópia',
  open: 'Abrir uma cópia',
  saved: (file) =>
    `A cópia é ${file}, nos seus downloads. Ela pode conter nomes, então guarde-a bem.`,
  added: (kinds) => `A cópia foi aberta. Ela acrescentou a: ${kinds}.`,
  kept: (kinds) =>
    `Parte do trabalho é diferente na cópia, e o daqui foi mantido: ${kinds}. Para preferir o da cópia, salve uma cópia deste navegador, remova esse tipo e abra as duas, a deste navegador por último.`,
  nothingNew: 'A cópia não tem nada mais recente do que há aqui.',
  needsClassPage:
    'As turmas removeriam algo daqui ou precisam de uma resposta sua, por isso ficaram de fora. Abra o mesmo arquivo na página Turma, que mostra antes cada mudança.',
  notABackup: 'Esse arquivo não é uma cópia deste site. Nada mudou.',
  damaged: 'Essa cópia está incompleta ou foi editada. Nada mudou.',
  later: 'Essa cópia é de uma versão mais nova deste site. Nada mudou.',
  noRoom: 'Este navegador não tem espaço para essa cópia. Nada mudou.',
  size: (kilobytes) => `${n(kilobytes)} kB`,
  hasNames: 'Contém nomes',
  nothing: 'Nada guardado.',
  remove: 'Remover',
  askRemove: (kind) =>
    `Remover tudo de “${kind}” deste navegador? Só uma cópia poderá trazer de volta.`,
  removed: (kind) => `Removido: ${kind}.`,
  removeNames: 'Remover todos os nomes',
  askRemoveNames:
    'Remover as turmas, relatórios, notas e partidas que contêm nomes? Suas vitórias e seu código ficam.',
  removedNames: 'Não resta nenhum nome neste navegador.',
  yes: 'Sim',
  no: 'Não',
}));
