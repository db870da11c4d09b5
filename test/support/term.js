/** A class of 30 made-up pupils, with long names, accents and a shared first name. */
export const PUPILS = `Ada Okafor, Alexandria Okafor-Williams, Amir Haddad, Ben Carter, Ben Nguyen,
  Chloé Dubois, Daniel Kim, Eilidh MacLeod, Emeka Eze, Fatima Al-Sayed, Grace O'Connor, Hana Sato,
  Isla Murray, Jakub Wiśniewski, José Álvarez, Kai Müller, Leila Rahimi, Liam Walsh,
  María Fernanda García, Mohammed Abdullahi, Noah Cohen, Olivia Brown, Priya Ramachandran,
  Quinn Taylor, Rosa Rossi, Sven Lindqvist, Tariq Hussain, Wei Zhang, Yusuf Demir,
  Zoë van der Berg`.split(/,\s+/);

/** What the class game stores for some classes of 32 who have each played some games, by storage key. */
export function storedTerm(classCount, gameCount) {
  const names = [...PUPILS, 'Sam Lee', 'Tomás Ó Briain'];
  const stored = {};
  const classes = {};
  let state = 7;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  for (let at = 0; at < classCount; at++) {
    const id = `kclass${at}`;
    const pupils = names.map((entry) => ({ id: `k${random().toString(36).slice(2, 13)}`, entry }));
    classes[id] = { id, name: `Year 7 set ${at + 1}`, pupils, choices: {} };
    const games = Array.from({ length: gameCount }, (_, number) => {
      const time = Date.UTC(2026, 8, 1 + 2 * number, 10);
      const rounds = Array.from({ length: 5 }, () => ({ total: Math.floor(45 * random()) }));
      const aim = 8 + (12 * number) / gameCount;
      const sittingIn = ({ total }) => {
        const wanted = Math.ceil(aim * (0.6 + 0.8 * random()));
        return wanted <= total ? wanted : 0;
      };
      const sittings = pupils
        .filter(() => random() > 0.06)
        .map(({ id }) => [id, rounds.map(sittingIn)]);
      const date = new Date(time).toISOString().slice(0, 10);
      return {
        id: `kgame${number}`,
        date,
        ended: time,
        time,
        choices: {},
        rounds,
        sittings: Object.fromEntries(sittings),
      };
    });
    stored[`pig-class:~past:${id}`] = JSON.stringify({ version: 1, games, pupils });
  }
  return {
    ...stored,
    'pig-class:~register': JSON.stringify({ version: 1, classes, chosen: 'kclass0' }),
  };
}
