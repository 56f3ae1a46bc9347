<script lang="ts">
  import Gauge from '@lucide/svelte/icons/gauge';
  import type { InputOf } from '../../core/api.ts';
  import type { KataGoTest } from '../../core/contract/katago.ts';
  import { makeFaultData, type FaultData } from '../../core/fault.ts';
  import { VISIT_CHOICES, visitsOfGame } from '../../core/katago/analysis.ts';
  import { reportFault } from '../app/report.ts';
  import { call, startJob, type Job } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { host } from '../host/host.ts';
  import { common } from '../i18n/common/index.ts';
  import { formatNumber } from '../i18n/format.ts';
  import { m } from '../i18n/katago/index.ts';
  import Row from '../settings/Row.svelte';
  import Busy from '../ui/Busy.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Section from '../ui/Section.svelte';
  import Select from '../ui/Select.svelte';
  import Queue from './Queue.svelte';
  import Starting from './Starting.svelte';
  import Trouble from './Trouble.svelte';

  const status = live(() => call('katago.status'), ['katago', 'games']);
  const found = live(() => call('katago.find'));
  let testing = $state.raw<Job<KataGoTest> | null>(null);
  let tested = $state.raw<KataGoTest | null>(null);
  let failure = $state.raw<FaultData | null>(null);
  $effect(() => () => testing?.cancel());

  const offers = $derived(status.value?.ready ? [] : (found.value ?? []));
  const files = $derived([
    { name: 'program', label: m.setup.program, title: m.setup.chooseProgram },
    { name: 'network', label: m.setup.network, title: m.setup.chooseNetwork },
  ] as const);

  async function setUp(changes: InputOf<'katago.setUp'>): Promise<void> {
    if (changes.visits === undefined) [tested, failure] = [null, null];
    await call('katago.setUp', changes).catch((error: unknown) => reportFault(error, m.faults));
  }

  async function choose({ name, title }: (typeof files)[number]): Promise<void> {
    const file = await host.pickInstalled(title);
    if (file) await setUp({ [name]: file });
  }

  async function test(): Promise<void> {
    if (testing) return testing.cancel();
    [tested, failure] = [null, null];
    testing = startJob('katago.test', null);
    try {
      tested = await testing.result;
    } catch (error) {
      const fault = makeFaultData(error);
      if (fault.code !== 'cancelled') failure = fault;
    }
    testing = null;
  }

  function describeSpeed({ visitsPerSecond }: KataGoTest, visits: number): string {
    const seconds = visitsOfGame(visits) / visitsPerSecond;
    const [amount, unit] = seconds < 100 ? [seconds, 'second'] : [seconds / 60, 'minute'];
    const round = { maximumSignificantDigits: 2 };
    const time = formatNumber(Math.ceil(amount), { ...round, style: 'unit', unit, unitDisplay: 'long' });
    return m.setup.speed(formatNumber(visitsPerSecond, round), time);
  }
</script>

<Section title="KataGo" text={m.setup.text}>
  {#snippet actions()}
    {#if status.value?.ready}
      <Button icon={Gauge} onclick={test}>{testing ? common.cancel : m.setup.test}</Button>
    {/if}
  {/snippet}
  {#if status.value}
    {const { program, network, ready, visits, isStarting, fault, queue } = $derived(status.value)}
    {#each offers as each (each.program.path)}
      {#if each.program.path !== program}
        <Notice tone="accent" title={m.setup.found[each.source]}>
          <code>{each.program.path}</code>
          {#snippet actions()}
            <Button
              size="small"
              variant="primary"
              onclick={() => setUp({ program: each.program.file, network: each.network?.file })}
            >
              {m.setup.use}
            </Button>
          {/snippet}
        </Notice>
      {/if}
    {/each}

    <ul>
      {#each files as file (file.name)}
        {const path = $derived(status.value[file.name])}
        <li>
          <span>{file.label}</span>
          {#if path}<code>{path}</code>{:else}<span class="muted">{m.setup.none}</span>{/if}
          <Button size="small" aria-label={file.title} onclick={() => choose(file)}>{m.setup.choose}</Button>
        </li>
      {/each}
    </ul>

    {#if testing}
      {#if isStarting}<Starting />{:else}<Busy text={m.setup.testing} />{/if}
    {:else if failure}
      <Trouble fault={failure} showsLog />
    {:else if fault}
      <Trouble {fault} comfort={m.review.kept}>
        {#snippet actions()}
          <Button size="small" onclick={() => call('katago.retry').catch(reportFault)}>{common.retry}</Button>
        {/snippet}
      </Trouble>
    {:else if tested}
      <Notice tone="good" role="status" title={m.setup.works(tested.version, tested.backend)}>
        {describeSpeed(tested, visits)}
      </Notice>
    {/if}

    {#if ready}
      <Row label={m.setup.depth} hint={m.setup.depthHint}>
        <Select
          label={m.setup.depth}
          hideLabel
          value={visits}
          options={VISIT_CHOICES.map((value) => ({ value, label: m.setup.visits(value) }))}
          onchange={(chosen) => setUp({ visits: chosen })}
        />
      </Row>
      <Queue {queue} />
    {/if}
    {#if program ?? network}
      <div>
        <Button size="small" onclick={() => setUp({ program: null, network: null })}>{m.setup.forget}</Button>
      </div>
    {/if}
  {/if}
</Section>

<style>
  ul {
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 6.5rem 1fr auto;
    align-items: center;
    gap: var(--space-3);
    min-height: 2.75rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  code {
    overflow-wrap: anywhere;
  }
</style>
