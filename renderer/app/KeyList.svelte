<script lang="ts">
  import { m } from '../i18n/app/index.ts';
  import { common } from '../i18n/common/index.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { open = $bindable() }: { open: boolean } = $props();

  type Message = keyof typeof m.keys;
  const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';
  const GROUPS: readonly (readonly [Message, readonly (readonly [Message, ...string[]])[]])[] = [
    [
      'review',
      [
        ['step', '←', '→'],
        ['variation', '↑', '↓'],
        ['ends', 'Home', 'End'],
        ['ten', 'PgUp', 'PgDn'],
        ['play', 'Space'],
        ['turningPoints', '[', ']'],
        ['showLine', 'S'],
        ['tryIt', 'D'],
        ['terrain', 'T'],
        ['numbers', 'N'],
        ['pass', 'P'],
        ['keep', 'K'],
        ['escape', 'Esc'],
        ['cut', 'Del'],
        ['undo', MOD, 'Z'],
      ],
    ],
    [
      'drill',
      [
        ['hint', 'H'],
        ['retry', 'R'],
        ['solution', 'S'],
        ['next', 'Space'],
      ],
    ],
    [
      'table',
      [
        ['open', 'Enter'],
        ['tick', 'Space'],
        ['favourite', 'F'],
        ['trash', 'Del'],
      ],
    ],
    [
      'anywhere',
      [
        ['cursor', 'C'],
        ['place', 'Enter'],
        ['search', '/'],
        ['list', '?'],
      ],
    ],
  ];
</script>

<Dialog bind:open title={m.keys.title} wide>
  <div class="groups">
    {#each GROUPS as [title, rows] (title)}
      <section>
        <h3>{m.keys[title]}</h3>
        <dl>
          {#each rows as [message, ...keys] (message)}
            <dt>
              {#each keys as key (key)}<kbd>{key}</kbd>{/each}
            </dt>
            <dd>{m.keys[message]}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  {#snippet actions()}<Button onclick={() => (open = false)}>{common.close}</Button>{/snippet}
</Dialog>

<style>
  .groups {
    columns: 17rem;
    column-gap: var(--space-5);
    font-size: var(--text-sm);
  }

  section {
    padding-bottom: var(--space-3);
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: var(--space-1) var(--space-3);
    align-items: baseline;
    margin: var(--space-2) 0 0;
  }

  dt {
    display: flex;
    gap: var(--space-1);
    min-width: 3.25rem;
  }

  dd {
    margin: 0;
    color: var(--ink-soft);
  }
</style>
