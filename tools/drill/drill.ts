import { join } from 'node:path';
import { seededRandom } from '@throwdown/random';
import { type Machine, SmallDisk } from '@throwdown/stack';
import type { Evidence } from './checks';
import { gatherEvidence } from './evidence';
import { FULL_SITE_FAULTS, killEmbedded } from './faults';
import { fillDisk } from './fill-disk';
import { FullSite } from './full-site';
import type { Options } from './options';
import { between, type FaultKind, FAULTS, isEmbedded, isFull, isRehearsed, type RehearsedKind } from './plan';
import { plantLostThrow } from './plant';
import { Play } from './play';
import { mailOutage } from './rehearsals/mail-outage';
import { killInUpgrade } from './rehearsals/upgrade';
import type { Fault, Rehearsal } from './scene';
import { type Site, startEmbeddedSite } from './site';

const DISK_MEGABYTES = 300;

const REHEARSALS: Record<RehearsedKind, Rehearsal> = {
  mail: mailOutage('DOWN'),
  'silent-mail': mailOutage('SILENT'),
  upgrade: killInUpgrade,
};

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

export interface Results {
  readonly sites: readonly SiteResult[];
  readonly rehearsed: readonly Omit<Recovery, 'throwsMs'>[];
}

/** Drills the full site, the embedded one and the rehearsals side by side. The first failure aborts `stop`, and so ends all. */
export class Drill {
  private done = 0;

  constructor(
    private readonly options: Options,
    private readonly machine: Machine,
    private readonly stop: AbortController,
  ) {}

  /** Starts only the sites that the plan needs. */
  async run(): Promise<Results> {
    const { plan, plantLostThrow: plant } = this.options;
    const [full, embedded, rehearsed] = await Promise.all([
      plan.some(isFull) ? this.drillFullSite() : [],
      plant || plan.some(isEmbedded) ? this.drillEmbeddedSite() : [],
      this.rehearse(),
    ]);
    return { sites: [full, embedded].flat(), rehearsed };
  }

  private async drillFullSite(): Promise<SiteResult> {
    const { short, plan } = this.options;
    const site = await FullSite.start(this.machine, short ? 1 : 3, this.stop.signal);
    const kinds = plan.filter(isFull);
    const play = await this.startPlay(site, short ? 1 : 2);
    await site.kafkaDelivers();
    const recoveries = await this.inflict(site, play, kinds, FULL_SITE_FAULTS);
    return this.conclude(site, play, recoveries);
  }

  private async drillEmbeddedSite(): Promise<SiteResult> {
    const { machine } = this;
    const kinds = this.options.plan.filter(isEmbedded);
    const disk = kinds.includes('disk') ? await SmallDisk.mount(machine, DISK_MEGABYTES) : undefined;
    const DATA_DIR = join(disk?.path ?? machine.path(''), 'embedded');
    const site = await startEmbeddedSite(machine, this.stop.signal, { DATA_DIR }, disk);
    const play = await this.startPlay(site, 1);
    const recoveries = await this.inflict(site, play, kinds, { embedded: killEmbedded, disk: fillDisk });
    if (this.options.plantLostThrow) await plantLostThrow(site, play);
    return this.conclude(site, play, recoveries);
  }

  private async rehearse(): Promise<Results['rehearsed']> {
    const { machine, options, stop } = this;
    const rehearsed = [];
    for (const [index, kind] of options.plan.filter(isRehearsed).entries()) {
      const random = seededRandom(options.seed, 'rehearsal', index);
      const rehearse = async (): Promise<{ wholeMs: number }> => ({
        wholeMs: await REHEARSALS[kind]({ machine, signal: stop.signal, random }),
      });
      rehearsed.push({ kind, ...(await this.announce(kind, rehearse)) });
    }
    return rehearsed;
  }

  /** Runs one fault, and names it in the progress or in the failure. */
  private async announce<Times extends { wholeMs: number }>(
    kind: FaultKind,
    run: () => Promise<Times>,
  ): Promise<Times> {
    const { title } = FAULTS[kind];
    const times = await run().catch((cause: Error) => {
      throw new Error(`${title}: ${cause.message}`, { cause });
    });
    const seconds = (times.wholeMs / 1000).toFixed(1);
    console.error(`${++this.done}/${this.options.plan.length} ${title}: whole ${seconds} s after`);
    return times;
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
      const random = seededRandom(this.options.seed, site.parts.name, index);
      const earlier = recoveries.filter((each) => each.kind === kind).length;
      const times = await this.announce(kind, async () => {
        await site.pause(between(300, 1000, random));
        await play.callers.nextThrow();
        await faults[kind]({ site, play, random, earlier });
        return recover(site, play);
      });
      recoveries.push({ kind, ...times });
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
