import { seededRandom } from '@throwdown/random';
import type { Machine } from '@throwdown/stack';
import type { Evidence } from './checks';
import { gatherEvidence } from './evidence';
import { FULL_SITE_FAULTS, killEmbedded } from './faults';
import { FullSite } from './full-site';
import type { Options } from './options';
import { between, type FaultKind, FAULTS } from './plan';
import { plantLostThrow } from './plant';
import { Play } from './play';
import type { Fault } from './scene';
import { type Site, startEmbeddedSite } from './site';

export interface Recovery {
  readonly kind: FaultKind;
  /** From the end of the fault until every api had taken a throw. */
  readonly throwsMs: number;
  /** From the end of the fault until Kafka and every consumer had caught up too. */
  readonly wholeMs: number;
}

export interface SiteResult {
  readonly name: string;
  readonly recoveries: readonly Recovery[];
  readonly retries: number;
  readonly evidence: Evidence;
}

/** Drills the full site and the embedded one side by side. The first failure aborts `stop`, and so ends both. */
export class Drill {
  private done = 0;

  constructor(
    private readonly options: Options,
    private readonly machine: Machine,
    private readonly stop: AbortController,
  ) {}

  /** One promise for each site that the plan needs. */
  start(): Promise<SiteResult>[] {
    const { plan, plantLostThrow: plant } = this.options;
    return [
      ...(plan.some((kind) => kind !== 'embedded') ? [this.drillFullSite()] : []),
      ...(plant || plan.includes('embedded') ? [this.drillEmbeddedSite()] : []),
    ];
  }

  private async drillFullSite(): Promise<SiteResult> {
    const { short, plan } = this.options;
    const site = await FullSite.start(this.machine, short ? 1 : 3, this.stop.signal);
    const kinds = plan.filter((kind) => kind !== 'embedded');
    const play = await this.startPlay(site, short ? 1 : 2);
    await site.kafkaDelivers();
    const recoveries = await this.inflict(site, play, kinds, FULL_SITE_FAULTS);
    return this.conclude(site, play, recoveries);
  }

  private async drillEmbeddedSite(): Promise<SiteResult> {
    const site = await startEmbeddedSite(this.machine, this.stop.signal);
    const kinds = this.options.plan.filter((kind) => kind === 'embedded');
    const play = await this.startPlay(site, 1);
    const recoveries = await this.inflict(site, play, kinds, { embedded: killEmbedded });
    if (this.options.plantLostThrow) await plantLostThrow(site, play);
    return this.conclude(site, play, recoveries);
  }

  private startPlay(site: Site, leagues: number): Promise<Play> {
    return Play.start(site, this.options.seed, leagues, (error) => this.stop.abort(error));
  }

  /** The site must be whole after each fault, since the next kill might cure what this one left stuck. */
  private async inflict<Target extends Site, Kind extends FaultKind>(
    site: Target,
    play: Play,
    kinds: readonly Kind[],
    faults: Record<Kind, Fault<Target>>,
  ): Promise<Recovery[]> {
    const recoveries: Recovery[] = [];
    for (const [index, kind] of kinds.entries()) {
      const { title } = FAULTS[kind];
      const random = seededRandom(this.options.seed, site.parts.name, index);
      const earlier = recoveries.filter((each) => each.kind === kind).length;
      try {
        await site.pause(between(300, 1000, random));
        await play.callers.nextThrow();
        await faults[kind]({ site, play, random, earlier });
        const recovery = { kind, ...(await recover(site, play)) };
        recoveries.push(recovery);
        const seconds = (recovery.wholeMs / 1000).toFixed(1);
        console.error(`${++this.done}/${this.options.plan.length} ${title}: whole ${seconds} s after`);
      } catch (cause) {
        throw new Error(`${title}: ${(cause as Error).message}`, { cause });
      }
    }
    await play.finish();
    return recoveries;
  }

  private async conclude(site: Site, play: Play, recoveries: readonly Recovery[]): Promise<SiteResult> {
    const evidence = await gatherEvidence(site, play);
    site.expectAllRunning();
    return { name: site.parts.name, recoveries, retries: play.callers.retries, evidence };
  }
}

async function recover(site: Site, play: Play): Promise<Omit<Recovery, 'kind'>> {
  const since = Date.now();
  try {
    await play.everyApiTakesThrows();
    const throwsMs = Date.now() - since;
    if (site instanceof FullSite) await site.kafkaDelivers();
    await play.during(site.caughtUp());
    return { throwsMs, wholeMs: Date.now() - since };
  } finally {
    site.expectAllRunning();
  }
}
