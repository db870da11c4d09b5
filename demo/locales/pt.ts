// Brazilian Portuguese, model-translated.
import type { Phrases } from '../words.js';
import { addLanguage } from '../../src/core/language/registry.js';

addLanguage<Phrases>('site', 'pt', () => ({
  title: 'Porco, o jogo de dados',
  play: 'Jogar',
  lab: 'Laboratório',
  class: 'Turma',
  bots: 'Bots',
  embed: 'Incorporar',

  classTitle: 'A turma toda, um dado',
  classLead: 'Todos de pé. Cada um decide quando sentar.',
  openFullSize: 'Abrir em tamanho grande, para projetor.',
  fullSize: 'Abrir grande, para projetor',
  leaveFullSize: 'Sair do tamanho grande',
  labTitle: 'O laboratório de probabilidade',
  labLead: 'Experimente e compare com a resposta exata.',
  summary: 'Docentes: leiam os relatórios da turma.',
  oneDie: 'Um dado',
  twoDice: 'Dois dados',
  bigPig: 'Porcão',
  piglet: 'Porquinho',
  predictFirst: 'Prever primeiro',
  youngRules: 'Dos 7 aos 10 anos, joga-se com um dado ou uma moeda.',
  young: 'De 7 a 10 anos',
  heading: 'Mais um lançamento?',
  lead: 'Lance para juntar pontos e guarde para ficar com eles. Um 1 leva tudo.',
  options: 'Abra Opções para escolher o adversário, adicionar amigos ou ligar o treinador.',
  put: 'Coloque na sua página',
  article: 'Leia, em inglês: quando parar?',
  builder: 'Crie um iframe, um arquivo offline ou um pacote SCORM',
}));
