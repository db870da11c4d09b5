import 'pig-dice';

export default function Page() {
  return <p>This Server Component makes the mistake that the build must warn of.</p>;
}
