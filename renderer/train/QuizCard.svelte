<script lang="ts">
  import type { QuizName } from '../../core/study/quiz/quiz.ts';
  import type { SolvedCount } from '../../core/study/views.ts';
  import { href, navigate } from '../app/route.ts';
  import { m as quizzes } from '../i18n/quiz/index.ts';
  import { m } from '../i18n/train/index.ts';
  import Button from '../ui/Button.svelte';
  import { QUIZ_PLATES } from './plates.ts';
  import PlateView from './PlateView.svelte';
  import TopicCard from './TopicCard.svelte';

  const { quiz, tally }: { quiz: QuizName; tally: SolvedCount } = $props();

  const { name, note } = $derived(quizzes.names[quiz]);
  const standing = $derived(tally.total > 0 ? m.card.lately(tally.solved, tally.total) : m.card.untried);
</script>

<TopicCard {name} {note} link={href('quiz', { quiz })} {tally} {standing}>
  {#snippet picture()}<PlateView plate={QUIZ_PLATES[quiz]} />{/snippet}
  {#snippet actions()}
    <Button
      size="small"
      aria-label={m.card.named(m.card.start, name)}
      onclick={() => navigate('quiz', { quiz })}
    >
      {m.card.start}
    </Button>
  {/snippet}
</TopicCard>
