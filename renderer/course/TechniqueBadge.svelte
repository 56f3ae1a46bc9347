<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import type { ProblemCategory } from '../../core/problem/problem.ts';
  import { common } from '../i18n/common/index.ts';
  import { m } from '../i18n/course/index.ts';
  import { CATEGORY_PLATES } from '../train/plates.ts';
  import PlateView from '../train/PlateView.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { category }: { category: ProblemCategory } = $props();

  let open = $state(false);
  const name = $derived(common.categories[category]);
  const lesson = $derived(m.lessons[category]);
</script>

<!-- The course is a screen of its own, and going there would end the set. -->
<button title={m.explain} aria-haspopup="dialog" onclick={() => (open = true)}>
  <Badge tone="accent">{name}<CircleQuestionMark size={13} aria-hidden="true" /></Badge>
</button>
<Dialog bind:open title={name}>
  <div class="plate"><PlateView plate={CATEGORY_PLATES[category]} /></div>
  <p>{lesson.what}</p>
  <p>{lesson.how}</p>
  {#snippet actions()}<Button onclick={() => (open = false)}>{common.close}</Button>{/snippet}
</Dialog>

<style>
  button {
    display: flex;
    padding: 0;
    border: 0;
    border-radius: 1em;
    background: none;
  }
  button:hover {
    box-shadow: 0 0 0 1px var(--accent);
  }
  .plate {
    align-self: center;
    width: 14rem;
  }
</style>
