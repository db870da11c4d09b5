<script lang="ts">
  import 'pig-dice';
  import 'pig-dice/svelte';
  import 'pig-dice/placeholder.css';

  let record = $state({ wins: 3, best: 5 });
  let winner = $state('');
</script>

<pig-dice
  target={12}
  coach="review"
  players={['Lovelace, Ada', 'computer']}
  storage-key=""
  {record}
  onrecord-change={({ detail }) => (record = detail)}
  ongame-end={({ detail }) => (winner = detail.winner.name)}
></pig-dice>
<output>{winner} Wins: {record.wins}</output>
