// Brazilian Portuguese, model-translated.
import type { Phrases } from '../../../demo/words.js';
import { addLanguage } from '../../language/registry.js';

addLanguage<Phrases>('site', 'pt', () => ({
  title: 'Porco, o jogo de dados',
  play: 'Jogar',
  lab: 'Laboratório',
  class: 'Turma',
  bots: 'Bots',
  embed: 'Incorporar',
  heading: 'Mais um lançamento?',
  lead: 'Lance para juntar pontos e guarde para ficar com eles. Um 1 leva tudo.',
  options: 'Abra Opções para escolher o adversário, adicionar amigos ou ligar o treinador.',
  put: 'Coloque na sua página',
  builder: 'Crie um iframe, um arquivo offline ou um pacote SCORM',
}));
