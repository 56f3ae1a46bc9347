<script lang="ts">
  import { untrack } from 'svelte';
  import type { Dealt } from '../../core/study/views.ts';
  import { claimAddress, href, navigate, type Params } from '../app/route.ts';
  import { followingProblem, parseFilter } from '../problems/filter.ts';
  import Nothing from './Nothing.svelte';
  import { parseRequest } from './request.ts';
  import Run from './Run.svelte';
  import { Sitting } from './sitting.svelte.ts';
  import Summary from './Summary.svelte';

  const { params }: { params: Params } = $props();

  const request = untrack(() => parseRequest(params));
  const sitting = untrack(() => new Sitting(request, params.sitting));
  // With this in the address, Back and a reload return even to the summary.
  if (request.set !== 'one' && request.set !== 'rush') claimAddress()({ ...request, sitting: sitting.id });
  let secondLook = $state.raw<Sitting | null>(null);

  const lookAgain = (problems: readonly Dealt[]): void => {
    secondLook = new Sitting({ set: 'misses', problems });
  };

  /** A problem that was opened by itself has no summary: it leads back to where it was opened from. */
  function leave(): void {
    if (history.length > 1) history.back();
    else navigate('problems');
  }

  /** Undefined until it is known. Asked for at once, since solving this problem may take it out of the filter. */
  let following = $state<string | null | undefined>(null);
  const filter = untrack(() => parseFilter(params));
  if (request.set === 'one' && filter.collection !== undefined) {
    following = undefined;
    void followingProblem(filter, request.problem)
      .then((id) => (following = id))
      .finally(() => (following ??= null));
  }

  let isGoingOn = $state(false);
  $effect(() => {
    if (!isGoingOn || following === undefined) return;
    if (following === null) return leave();
    // It takes this one's place in the history, so that Back is still the grid.
    location.replace(href('drill', { ...params, problem: following }));
  });
</script>

{#if !sitting.isOver}
  <Run
    {sitting}
    onleave={request.set === 'one' ? leave : undefined}
    onfollowing={following === null ? undefined : () => (isGoingOn = true)}
  />
{:else if sitting.played.length === 0 && !(request.set === 'rush' && sitting.hasShown)}
  <Nothing {request} title={sitting.title} hasShown={sitting.hasShown} />
{:else if secondLook && !secondLook.isOver}
  <Run sitting={secondLook} />
{:else}
  <Summary {sitting} onlook={lookAgain} onagain={() => navigate('drill', { ...request, from: null })} />
{/if}
