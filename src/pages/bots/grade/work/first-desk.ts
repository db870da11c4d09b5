// Version 1.0 kept each student's files together with the teacher's corrections. This takes them apart.
import { group } from 'd3-array';
import type { Decision, Entrant, HandedIn, Submission } from '../../../../stored/bots.js';
import { botsAmong, fileId } from './files.js';
import { namedByLms, ownerOfFile, ownerOfFolder, type Owner } from '../../../owners.js';
import { pastedBot } from './pasted.js';

/** The owner that the file would get if it were added today, so that adding it again finds it. */
function ownerOf({ path, code }: HandedIn, { name, student = name }: Entrant): Owner {
  if (!path) return pastedBot(student, code);
  const parts = path.split(/[/\\]/);
  const isLoose = parts.length === 1 || /\.zip$/i.test(parts[0]);
  return (
    parts.map(namedByLms).find(Boolean) ??
    (isLoose ? ownerOfFile(parts[0]) : ownerOfFolder(student))
  );
}

export function takenApart(entrants: Entrant[]) {
  const submissions: Submission[] = [];
  const about: Record<string, Decision> = {};
  for (const entrant of entrants) {
    const { path, code, language, why, others = [] } = entrant;
    const all = [{ path, code, language, why }, ...others];
    let first: string | undefined;
    for (const files of group(all, (file) => ownerOf(file, entrant).id).values()) {
      const { id: usual, name, from, lmsId } = ownerOf(files[0], entrant);
      const id = usual in about ? `${usual} ${submissions.length}` : usual;
      submissions.push({ id, name, from, lmsId: lmsId ?? entrant.lmsId, files });
      about[id] = first
        ? { joins: first }
        : {
            name:
              entrant.name && (entrant.student || from !== 'lms') && entrant.name !== name
                ? entrant.name
                : undefined,
            file: others.length
              ? { id: fileId(all[0]), among: botsAmong(all).map(fileId) }
              : undefined,
          };
      first ??= id;
    }
  }
  return { submissions, about };
}
