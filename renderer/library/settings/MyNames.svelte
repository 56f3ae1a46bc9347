<script lang="ts">
  import { m } from '../../i18n/library/index.ts';
  import Section from '../../ui/Section.svelte';
  import Names from '../Names.svelte';
</script>

<Section title={m.me.title} text={m.me.text}><Names /></Section>
