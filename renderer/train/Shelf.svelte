<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { MAX_FETCHED } from '../../core/contract/problems.ts';
  import { targetStones } from '../../core/problem/problem.ts';
  import { href, navigate } from '../app/route.ts';
  import { call } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import Diagram from '../board/Diagram.svelte';
  import { BOOK_TOPICS, goOnLabel, placeSentence } from '../book/book.ts';
  import { m } from '../i18n/book/index.ts';
  import { m as train } from '../i18n/train/index.ts';
  import { importFiles } from '../library/actions.ts';
  import Button from '../ui/Button.svelte';
  import Switch from '../ui/Switch.svelte';
  import Offer from './Offer.svelte';
  import TopicCard from './TopicCard.svelte';

  /** Two rows of cards. Each press of "Show more" adds as many. */
  const SHOWN = 10;

  let limit = $state(SHOWN);
  const shelf = live(async () => {
    const count = limit;
    const books = await call('books.list');
    const shown = books.slice(0, count);
    const covers = await call(
      'problems.cards',
      shown.flatMap(({ cover }) => cover ?? []).slice(0, MAX_FETCHED),
    );
    return { shown, covers, hidden: books.length - shown.length };
  }, BOOK_TOPICS);
</script>

{#if shelf.value?.shown.length === 0}
  <Offer title={m.shelf} text={m.emptyShelf}>
    {#snippet action()}<Button icon={Upload} onclick={importFiles}>{m.import}</Button>{/snippet}
  </Offer>
{:else if shelf.value}
  {const { shown, covers, hidden } = $derived(shelf.value)}
  <section aria-labelledby="shelf">
    <header>
      <h2 id="shelf">{m.shelf}</h2>
      <Button variant="quiet" size="small" icon={Upload} onclick={importFiles}>{m.import}</Button>
    </header>
    <ul class="cards">
      {#each shown as book (book.id)}
        {const cover = $derived(covers.find(({ id }) => id === book.cover))}
        <li>
          <TopicCard
            name={book.title}
            note={placeSentence(book)}
            link={href('book', { book: book.id })}
            tally={book}
            standing={train.card.solved(book.solved, book.total)}
          >
            {#snippet picture()}
              <div class="cover">
                {#if cover}<Diagram
                    position={cover.position}
                    crop={cover.crop}
                    marked={targetStones(cover)}
                  />{/if}
              </div>
            {/snippet}
            <Switch
              label={m.inToday}
              checked={book.feedsToday}
              onchange={(feedsToday) => call('books.feed', { book: book.id, feedsToday })}
            />
            {#snippet actions()}
              <Button
                size="small"
                disabled={book.place === null}
                aria-label={train.card.named(goOnLabel(book), book.title)}
                onclick={() => navigate('drill', { set: 'book', book: book.id })}
              >
                {goOnLabel(book)}
              </Button>
            {/snippet}
          </TopicCard>
        </li>
      {/each}
    </ul>
    {#if hidden > 0}
      <Button variant="quiet" onclick={() => (limit += SHOWN)}>{m.more(hidden)}</Button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-3);
    margin-top: var(--space-3);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .cover {
    position: relative;
    aspect-ratio: 7 / 5;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: var(--wood);
  }
  .cover > :global(*) {
    position: absolute;
    inset: 0;
  }
</style>
