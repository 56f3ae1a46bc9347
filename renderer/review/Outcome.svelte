<script lang="ts">
  import { m as library } from '../i18n/library/index.ts';
  import { m } from '../i18n/review/index.ts';
  import { describeLead } from './wording.ts';

  /** `lead` is Black's, with komi. */
  const { lead, result }: { lead: number; result: string | null } = $props();
</script>

<dl>
  <div>
    <dt class="small muted">{m.score.estimate}</dt>
    <dd>{describeLead(lead)}</dd>
  </div>
  <div>
    <dt class="small muted">{m.score.recorded}</dt>
    <dd>{result === null ? m.score.noResult : library.result(result)}</dd>
  </div>
</dl>

<style>
  dl {
    display: flex;
    gap: var(--space-5);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  dd {
    font-weight: 600;
  }
</style>
