// Made by `npm run schema` from the features' .graphql files.
import type { Awaitable, Lazy, Maybe, Models } from './shapes';
/** What stands for a GraphQL type in code: its model, or else an object with its fields. */
export type Of<Type extends keyof Objects> = Type extends keyof Models ? Models[Type] : Objects[Type];
export type AccountStanding = 'ADMINISTRATOR' | 'FOUNDER' | 'SUSPENDED';
export type AdministratorActKind = 'ACCOUNT_SUSPENDED' | 'ACCOUNT_UNSUSPENDED' | 'ADMINISTRATOR_ADDED' | 'ADMINISTRATOR_REMOVED' | 'FOUNDER_ADDED' | 'FOUNDER_REMOVED' | 'LEAGUE_ARCHIVED' | 'LEAGUE_DELETED' | 'LEAGUE_HIDDEN' | 'LEAGUE_REOPENED' | 'LEAGUE_RESTORED' | 'LEAGUE_UNHIDDEN' | 'LEAGUE_VISITED' | 'NAME_RESET' | 'REPORT_SETTLED' | 'SITE_UPDATED';
export type Admission = 'BANNED' | 'BY_APPROVAL' | 'JOINED' | 'OPEN';
export type AppealStatus = 'DISMISSED' | 'MOOT' | 'OPEN' | 'OVERTURNED';
export type AuditKind = 'APPEAL_DISMISSED' | 'APPEAL_OVERTURNED' | 'CHALLENGE_RULED' | 'CHAMPION_CHOSEN' | 'DEAD_HEAT_SETTLED' | 'DRAW_UNDONE' | 'ENTRANT_ADDED' | 'ENTRANT_ON_LEAVE' | 'ENTRANT_REINSTATED' | 'ENTRANT_RETURNED' | 'ENTRANT_SUBSTITUTED' | 'ENTRANT_WITHDREW' | 'FIXTURE_KEPT' | 'FIXTURE_MOVED' | 'FIXTURE_REPLAYED' | 'FIXTURE_TIME_GRANTED' | 'FIXTURE_TIME_REFUSED' | 'LEAGUE_ARCHIVED' | 'LEAGUE_DELETED' | 'LEAGUE_HIDDEN' | 'LEAGUE_REOPENED' | 'LEAGUE_RESTORED' | 'LEAGUE_UNHIDDEN' | 'LEAGUE_VISITED' | 'MATCH_EXTENDED' | 'MATCH_PAUSED' | 'MATCH_RESUMED' | 'MATCH_VOIDED' | 'MENTIONS_BLANKED' | 'MORE_TIME_GRANTED' | 'MORE_TIME_REFUSED' | 'ORGANIZER_ADDED' | 'ORGANIZER_REMOVED' | 'PAIRINGS_SWAPPED' | 'PAST_SEASON_ADDED' | 'PAST_SEASON_DELETED' | 'PLAYERS_MERGED' | 'PLAYER_CLAIMED' | 'PLAYER_ERASED' | 'PLAYER_FORFEITED' | 'PLAYER_REMOVED' | 'PLAYER_RESTORED' | 'RECORD_CORRECTED' | 'RESULTS_IMPORTED' | 'RESULT_CORRECTED' | 'RESULT_RECORDED' | 'ROUND_CLOSED' | 'RULES_CHANGED' | 'SCOREKEEPER_ADDED' | 'SCOREKEEPER_REMOVED' | 'SEASON_CLOSED' | 'SEASON_DELETED' | 'SEASON_HIDDEN' | 'SEASON_REOPENED' | 'SEASON_UNHIDDEN' | 'SQUADS_CHANGED' | 'STAGE_CUT_SHORT' | 'STAGE_EXTENDED' | 'STAGE_PAUSED' | 'STAGE_POSTPONED' | 'STAGE_RESUMED' | 'STAGE_ROUNDS_SET' | 'STAGE_TABLES_SET' | 'UNJOINED_RULE_SET' | 'WEBHOOK_ADDED' | 'WEBHOOK_ADDRESS_CHANGED' | 'WEBHOOK_DELETED' | 'WORDS_CHANGED';
export type BotLevel = 'BEGINNER' | 'EXPERT' | 'MASTER' | 'REGULAR';
export type BotStyle = 'FOLLOWER' | 'LOYALIST' | 'TRAITOR';
export type BracketSection = 'GRAND_FINAL' | 'LOSERS' | 'MAIN' | 'RESET' | 'THIRD_PLACE';
export type ChallengeScope = 'FRAGMENT' | 'SENTENCE' | 'WORD';
export type ChatTopic = 'ANNOUNCEMENTS' | 'CHAMPIONS' | 'REMINDERS' | 'RESULTS' | 'ROUNDS' | 'TABLES';
export type ConductOutcome = 'BROKEN' | 'KEPT' | 'NO_THROW';
export type DateOrder = 'DAY_FIRST' | 'MONTH_FIRST';
export type DeadHeatSettlement = 'ORGANIZER' | 'STAGE_ORDER';
export type Defence = 'ANSWER' | 'AUTOMATIC';
export type EliminationCause = 'CONCESSION' | 'NO_THROW' | 'THROW';
export type EntrantChange = 'ADD' | 'REINSTATE' | 'SUBSTITUTE' | 'WITHDRAW';
export type EntrantStatus = 'ACTIVE' | 'AWAY' | 'REPLACED' | 'WITHDRAWN';
export type FixtureStatus = 'CANCELLED' | 'PLAYED' | 'PLAYING' | 'SCHEDULED' | 'WALKOVER';
export type Founding = 'ANYONE' | 'CHOSEN';
export type Game = 'CLASSIC_RPS' | 'DIPLOMATIC_RPS' | 'WORD_RPS';
export type HealthStatus = 'FAILING' | 'OK' | 'WARNING';
export type IfOnRoster = 'ADD' | 'REFUSE';
export type InterventionKind = 'APPEAL_RULED' | 'CHALLENGE_RULED' | 'COUNTDOWN' | 'EXTENDED' | 'FORFEITED' | 'OUTAGE' | 'PAUSED' | 'RECORD_CORRECTED' | 'RESULT_CORRECTED' | 'RESULT_RECORDED' | 'RESUMED' | 'ROUND_CLOSED' | 'VOIDED';
export type LeagueState = 'ARCHIVED' | 'DELETED' | 'HIDDEN';
export type LeagueVisibility = 'PRIVATE' | 'PUBLIC' | 'UNLISTED';
export type MailStatus = 'ACCEPTED' | 'BOUNCED' | 'INVITED' | 'NOT_INVITED' | 'NO_ADDRESS' | 'UNSUBSCRIBED';
export type MatchEnding = 'ABANDONED' | 'CHALLENGE' | 'CONCESSION' | 'DOUBLE_FORFEIT' | 'FORFEIT' | 'PLAYED_OUT' | 'ROUND_LIMIT';
export type MatchMode = 'IMPORTED' | 'ONLINE' | 'RESULT_ONLY' | 'SCOREKEEPER';
export type MatchOrder = 'EARLIEST_STARTED' | 'EARLIEST_UPDATED' | 'LATEST_ENDED' | 'LATEST_STARTED' | 'LATEST_UPDATED';
export type MatchStatus = 'FINISHED' | 'IN_PLAY' | 'VOID';
export type MentionKind = 'ANNOUNCEMENT' | 'ANNOUNCEMENT_TITLE' | 'AUTHOR_NAME' | 'COORDINATOR' | 'FORMER_RULES' | 'LEAGUE_RULES' | 'MATCH_TITLE' | 'MESSAGE' | 'PAST_SEASON_NAME' | 'REASON' | 'REPORT_REASON' | 'SEASON_NAME' | 'SOURCE' | 'SQUAD_NAME' | 'STAGE_NAME' | 'TEAM_NAME';
export type MessageKind = 'JOINED' | 'LEFT' | 'MADE_WHIP' | 'SAID' | 'THROWN_OUT';
export type MessagePlace = 'FLOOR' | 'PRIVATE' | 'TEAM';
export type NotificationChannel = 'MAIL' | 'PUSH';
export type NotificationTopic = 'ANNOUNCEMENTS' | 'DESK' | 'INVITATIONS' | 'MESSAGES' | 'MOVES' | 'OFFERS' | 'REMINDERS' | 'RESULTS';
export type OfferStatus = 'CANCELLED' | 'DECLINED' | 'EXPIRED' | 'OPEN' | 'STARTED';
export type PlayerKind = 'BOT' | 'GENERATED' | 'PERSON';
export type PredictabilityVerdict = 'PREDICTABLE' | 'SOMEWHAT_PREDICTABLE' | 'TOO_FEW_THROWS' | 'UNPREDICTABLE';
export type Proof = 'NONE' | 'PASSWORD' | 'SIGN_IN';
export type PuzzleOutcome = 'FAILS_LATER' | 'LOSES_ROUND' | 'NO_WORD' | 'TIES_ROUND' | 'WINS';
export type RaceMethod = 'ENUMERATED' | 'SIMULATED' | 'TOO_LARGE';
export type RatedRecordKind = 'BIGGEST_GAIN' | 'CURRENT_STREAK' | 'HIGHEST_RATING' | 'LONGEST_STREAK' | 'MOST_PLAYED' | 'MOST_WINS';
export type RequiredScope = 'ACCOUNT' | 'NONE' | 'ORGANIZE' | 'PLAY';
export type ResultReportStatus = 'CONFIRMED' | 'DISPUTED' | 'OVERRULED' | 'WAITING';
export type RosterField = 'DIVISION' | 'EMAIL' | 'NAME' | 'SEED' | 'SQUAD';
export type RosterRowStatus = 'DUPLICATE' | 'EXISTING' | 'INVALID' | 'NEW';
export type RoundOutcome = 'BYE' | 'DRAW' | 'LOSS' | 'WIN';
export type RulingBasis = 'DICTIONARY' | 'GRAMMAR' | 'NO_ANSWER' | 'NO_JUDGE' | 'REFEREE';
export type SeasonAlertKind = 'BRACKET_CONFLICT' | 'DEAD_HEAT' | 'ENTRANT_ERASED' | 'FIXTURE_OVERDUE' | 'FORCED_REMATCH' | 'PLAYERS_AWAITED' | 'QUALIFIERS_CHANGED' | 'READY_TO_CLOSE' | 'STAGE_NOT_STARTED' | 'TIME_REQUESTED' | 'TOO_FEW_PLAYERS';
export type SeasonRaceMethod = 'ENUMERATED' | 'SIMULATED' | 'STAGE_NOT_READY' | 'TOO_LARGE';
export type SeatResult = 'DRAW' | 'LOSS' | 'WIN';
export type SeedingMethod = 'HAND' | 'LOT' | 'RATING';
export type SignUpStatus = 'CLOSED' | 'ENDED' | 'OPEN' | 'SCHEDULED';
export type StageFormat = 'DOUBLE_ELIMINATION' | 'HEATS' | 'KNOCKOUT' | 'ROUND_ROBIN' | 'SERIES' | 'SWISS';
export type StageStatus = 'DRAFT' | 'FINISHED' | 'PAUSED' | 'RUNNING' | 'WAITING';
export type TableLine = 'PLAYOFF' | 'PROMOTION' | 'RELEGATION';
export type TeamStanding = 'ELIMINATED' | 'INVITED' | 'LEFT' | 'MEMBER' | 'OUTSIDER' | 'THROWN_OUT' | 'WHIP';
export type ThrowFlaw = 'BLUFF' | 'CORNERED' | 'LATER' | 'WRONG_HAND';
export type TieBreak = 'BUCHHOLZ' | 'HEAD_TO_HEAD' | 'HEAD_TO_HEAD_DIFFERENCE' | 'ROUNDS_SURVIVED' | 'SCORE_DIFFERENCE' | 'SEED' | 'SONNEBORN_BERGER' | 'WINS';
export type TokenScope = 'ORGANIZE' | 'PLAY' | 'READ' | 'ROSTER';
export type TurningPointKind = 'BIGGEST_CUT' | 'NARROW_ESCAPE' | 'UPSET';
export type UnjoinedRule = 'HOLD' | 'LEAVE_OUT' | 'PLAY_ON';
export type WaitKind = 'ANSWER' | 'GRAMMAR' | 'LAST_CALL' | 'READY' | 'REFEREE' | 'THROW' | 'VERDICT';
export type WebhookDeliveryStatus = 'DELIVERED' | 'FAILED' | 'PENDING' | 'SKIPPED';
export type WebhookKind = 'DISCORD' | 'SIGNED' | 'SLACK';
export type WebhookStatus = 'GAVE_UP' | 'GONE' | 'ON' | 'ORGANIZER_LEFT' | 'PAUSED';
export type WordStatus = 'ADDED' | 'BANNED';
export type AccountCreateInput = { readonly email: string; readonly invitation?: Maybe<string>; readonly name: string; readonly next?: Maybe<string>; readonly password?: Maybe<string>; readonly verifyEmail?: Maybe<boolean> };
export type AccountDeleteInput = { readonly password?: Maybe<string> };
export type AccountInput = { readonly accountId: string };
export type AccountSuspendInput = { readonly accountId: string; readonly hideLeagues?: Maybe<boolean>; readonly reason: string };
export type AccountUpdateInput = { readonly email?: Maybe<string>; readonly name?: Maybe<string>; readonly newPassword?: Maybe<string>; readonly password?: Maybe<string> };
export type AdministratorClaimInput = { readonly token: string };
export type AnnouncementDeleteInput = { readonly announcementId: string };
export type AnnouncementPostInput = { readonly leagueId: string; readonly notify?: Maybe<boolean>; readonly text?: Maybe<string>; readonly title: string };
export type AnnouncementUpdateInput = { readonly announcementId: string; readonly text?: Maybe<string>; readonly title?: Maybe<string> };
export type AppealRaiseInput = { readonly matchId: string; readonly reason?: Maybe<string> };
export type AppealRuleInput = { readonly matchId: string; readonly overturn: boolean; readonly reason: string };
export type BanLiftInput = { readonly banId: string; readonly leagueId: string };
export type BotsAddInput = { readonly count?: Maybe<number>; readonly leagueId: string; readonly level?: Maybe<BotLevel>; readonly style?: Maybe<BotStyle> };
export type ChallengeAnswerInput = { readonly answer: string; readonly matchId: string };
export type ChallengeRaiseInput = { readonly matchId: string; readonly round: number };
export type ChallengeRuleInput = { readonly matchId: string; readonly reason: string; readonly stands: boolean };
export type ChannelPreferencesInput = { readonly channel: NotificationChannel; readonly enabled?: Maybe<boolean>; readonly mutedTopics?: Maybe<ReadonlyArray<NotificationTopic>> };
export type ChatMuteInput = { readonly matchId: string; readonly muted: boolean };
export type ChatSendInput = { readonly matchId: string; readonly text: string };
export type CorrectionPreviewInput = { readonly ending?: Maybe<MatchEnding>; readonly fixes?: Maybe<ReadonlyArray<ThrowFixInput>>; readonly matchId: string; readonly scores?: Maybe<ReadonlyArray<ScoreInput>>; readonly void?: Maybe<boolean>; readonly winnerId?: Maybe<string> };
export type DeadHeatSettleInput = { readonly playerIds: ReadonlyArray<string>; readonly stageId: string };
export type DeadlineExtendInput = { readonly from?: Maybe<number>; readonly matchId: string; readonly reason?: Maybe<string>; readonly seconds?: Maybe<number>; readonly until?: Maybe<number> };
export type EmailVerificationRequestInput = { readonly next?: Maybe<string> };
export type EntrantInput = { readonly playerId: string; readonly stageId: string };
export type EntrantPreviewInput = { readonly change: EntrantChange; readonly playerId: string; readonly stageId: string; readonly substituteId?: Maybe<string> };
export type EntrantSubstituteInput = { readonly playerId: string; readonly stageId: string; readonly substituteId: string };
export type EntryInput = { readonly entry: string; readonly playerId: string };
export type FixtureKeepInput = { readonly fixtureId: string };
export type FixtureMoreTimeAnswerInput = { readonly fixtureId: string; readonly grant: boolean };
export type FixtureMoreTimeRequestInput = { readonly days: number; readonly fixtureId: string; readonly matchId?: Maybe<string> };
export type FixtureMoveInput = { readonly closesAt?: Maybe<number>; readonly fixtureId: string; readonly opensAt: number };
export type FixtureReplayInput = { readonly fixtureId: string; readonly reason: string };
export type FixtureTimeDeclineInput = { readonly fixtureId: string; readonly matchId?: Maybe<string> };
export type FixtureTimeInput = { readonly at: number; readonly fixtureId: string; readonly matchId?: Maybe<string> };
export type GuestCreateInput = unknown;
export type HolidayInput = { readonly from: string; readonly to?: Maybe<string> };
export type InvitationAcceptInput = { readonly token: string };
export type InvitationsSendInput = { readonly leagueId: string; readonly playerIds?: Maybe<ReadonlyArray<string>> };
export type InviteCodeRenewInput = { readonly leagueId: string };
export type JoinRequestSendInput = { readonly inviteCode: string; readonly name?: Maybe<string>; readonly onRoster?: Maybe<boolean> };
export type JoinRequestWithdrawInput = { readonly inviteCode: string };
export type JoinRequestsApproveInput = { readonly asNew?: Maybe<boolean>; readonly leagueId: string; readonly playerId?: Maybe<string>; readonly requestIds: ReadonlyArray<string> };
export type JoinRequestsDeclineInput = { readonly ban?: Maybe<boolean>; readonly leagueId: string; readonly requestIds: ReadonlyArray<string> };
export type LeagueCreateInput = { readonly description?: Maybe<string>; readonly joinApproval?: Maybe<boolean>; readonly name: string; readonly slug: string; readonly timeZone: string; readonly visibility?: Maybe<LeagueVisibility> };
export type LeagueDeleteInput = { readonly leagueId: string; readonly reason?: Maybe<string>; readonly slug: string };
export type LeagueImportInput = { readonly file: string; readonly slug?: Maybe<string> };
export type LeagueInput = { readonly leagueId: string };
export type LeagueJoinInput = { readonly bot?: Maybe<boolean>; readonly ifOnRoster?: Maybe<IfOnRoster>; readonly inviteCode: string; readonly name?: Maybe<string> };
export type LeagueKeysRevokeInput = { readonly leagueId: string };
export type LeagueLogoUpdateInput = { readonly file?: Maybe<string>; readonly leagueId: string };
export type LeagueReasonInput = { readonly leagueId: string; readonly reason: string };
export type LeagueRulesUpdateInput = { readonly leagueId: string; readonly text: string };
export type LeagueUpdateInput = { readonly description?: Maybe<string>; readonly joinApproval?: Maybe<boolean>; readonly leagueId: string; readonly name?: Maybe<string>; readonly timeZone?: Maybe<string>; readonly visibility?: Maybe<LeagueVisibility>; readonly walkIns?: Maybe<boolean> };
export type MailPreferencesUpdateInput = { readonly invitations?: Maybe<boolean>; readonly reminders?: Maybe<boolean>; readonly results?: Maybe<boolean>; readonly rounds?: Maybe<boolean>; readonly timeZone?: Maybe<string>; readonly token?: Maybe<string> };
export type MatchConcedeInput = { readonly matchId: string };
export type MatchForfeitInput = { readonly matchId: string; readonly playerIds: ReadonlyArray<string>; readonly reason?: Maybe<string> };
export type MatchImportInput = { readonly allowDuplicate: boolean; readonly dateOrder?: Maybe<DateOrder>; readonly encoding?: Maybe<string>; readonly file?: Maybe<string>; readonly game?: Maybe<Game>; readonly leagueId: string; readonly preview: boolean; readonly sheet?: Maybe<string>; readonly source?: Maybe<string>; readonly text?: Maybe<string>; readonly title?: Maybe<string> };
export type MatchMoveOnInput = { readonly matchId: string; readonly round: number };
export type MatchPauseInput = { readonly matchId: string; readonly reason?: Maybe<string>; readonly until: number };
export type MatchReadyInput = { readonly matchId: string };
export type MatchRematchInput = { readonly matchId: string };
export type MatchResumeInput = { readonly matchId: string };
export type MatchSettingsInput = { readonly defence?: Maybe<Defence>; readonly publishTeams?: Maybe<boolean>; readonly sentences?: Maybe<boolean>; readonly target?: Maybe<number>; readonly throws?: Maybe<number> };
export type MatchStartInput = { readonly closeEarly?: Maybe<boolean>; readonly game: Game; readonly leagueId: string; readonly playerIds: ReadonlyArray<string>; readonly rated?: Maybe<boolean>; readonly scorekeeper?: Maybe<boolean>; readonly selfReport?: Maybe<SelfReportInput>; readonly settings?: Maybe<MatchSettingsInput>; readonly timing?: Maybe<TimingInput>; readonly title?: Maybe<string>; readonly windowEndsAt?: Maybe<number> };
export type MatchTimeDeclineInput = { readonly matchId: string };
export type MatchTimeInput = { readonly at: number; readonly matchId: string };
export type MatchUnreadyInput = { readonly matchId: string };
export type MatchVoidInput = { readonly matchId: string; readonly reason: string };
export type MatchesImportInput = { readonly dateOrder?: Maybe<DateOrder>; readonly encoding?: Maybe<string>; readonly game?: Maybe<Game>; readonly leagueId: string; readonly preview: boolean; readonly source?: Maybe<string>; readonly uploads: ReadonlyArray<RecordUploadInput> };
export type MentionsBlankInput = { readonly leagueId: string; readonly mentionIds: ReadonlyArray<string> };
export type MessageModerateInput = { readonly messageId: string; readonly remove: boolean };
export type MessageReportInput = { readonly messageId: string; readonly reason?: Maybe<string> };
export type MessageSendInput = { readonly matchId: string; readonly recipientId?: Maybe<string>; readonly teamId?: Maybe<string>; readonly text: string };
export type MoreTimeAnswerInput = { readonly grant: boolean; readonly matchId: string };
export type MoreTimeRequestInput = { readonly days: number; readonly matchId: string };
export type NameAliasInput = { readonly means: string; readonly name: string };
export type NotificationPreferencesUpdateInput = { readonly channels?: Maybe<ReadonlyArray<ChannelPreferencesInput>>; readonly digestAt?: Maybe<string>; readonly quietFrom?: Maybe<string>; readonly quietUntil?: Maybe<string>; readonly timeZone?: Maybe<string> };
export type NotificationsMarkReadInput = { readonly ids?: Maybe<ReadonlyArray<string>> };
export type OfferCreateInput = { readonly closeEarly?: Maybe<boolean>; readonly game: Game; readonly hostPlays?: Maybe<boolean>; readonly leagueId: string; readonly opponentId?: Maybe<string>; readonly rated?: Maybe<boolean>; readonly settings?: Maybe<MatchSettingsInput>; readonly timing?: Maybe<TimingInput>; readonly title?: Maybe<string> };
export type OfferInput = { readonly offerId: string };
export type OfferSeatBotInput = { readonly offerId: string; readonly playerId: string };
export type OrganizerRemoveInput = { readonly leagueId: string; readonly organizerId: string };
export type PairingsSwapInput = { readonly otherId: string; readonly playerId: string; readonly stageId: string };
export type PasswordResetInput = { readonly password: string; readonly token: string };
export type PasswordResetRequestInput = { readonly email: string; readonly next?: Maybe<string> };
export type PastSeasonAddInput = { readonly championIds?: Maybe<ReadonlyArray<string>>; readonly championName?: Maybe<string>; readonly leagueId: string; readonly name: string; readonly year: number };
export type PastSeasonDeleteInput = { readonly pastSeasonId: string };
export type PlacementUpdateInput = { readonly division?: Maybe<string>; readonly playerId: string; readonly seed?: Maybe<number>; readonly squad?: Maybe<string> };
export type PlayerAddInput = { readonly email?: Maybe<string>; readonly leagueId: string; readonly name: string };
export type PlayerClaimInput = { readonly token: string };
export type PlayerEraseInput = { readonly ban?: Maybe<boolean>; readonly playerId: string };
export type PlayerInput = { readonly playerId: string };
export type PlayerMuteInput = { readonly muted: boolean; readonly playerId: string };
export type PlayerNameResetInput = { readonly playerId: string; readonly reason: string };
export type PlayerRemoveInput = { readonly ban?: Maybe<boolean>; readonly playerId: string };
export type PlayerUpdateInput = { readonly email?: Maybe<string>; readonly name?: Maybe<string>; readonly playerId: string };
export type PlayersMergeInput = { readonly duplicateId: string; readonly playerId: string };
export type PracticeStartInput = { readonly game: Game; readonly level?: Maybe<BotLevel>; readonly playerCount?: Maybe<number>; readonly settings?: Maybe<MatchSettingsInput> };
export type PushSubscriptionCreateInput = { readonly auth: string; readonly endpoint: string; readonly p256dh: string };
export type PushSubscriptionDeleteInput = unknown;
export type QualificationInput = { readonly count: number; readonly stageIds: ReadonlyArray<string> };
export type RecordCorrectInput = { readonly fixes: ReadonlyArray<ThrowFixInput>; readonly matchId: string; readonly reason: string };
export type RecordUploadInput = { readonly file?: Maybe<string>; readonly name?: Maybe<string>; readonly text?: Maybe<string> };
export type ReportSendInput = { readonly leagueId: string; readonly playerId?: Maybe<string>; readonly reason: string };
export type ReportSettleInput = { readonly reportId: string };
export type ReportedMatchInput = { readonly matchId: string };
export type ResultCorrectInput = { readonly ending?: Maybe<MatchEnding>; readonly matchId: string; readonly reason: string; readonly scores: ReadonlyArray<ScoreInput>; readonly winnerId?: Maybe<string> };
export type ResultRecordInput = { readonly ending?: Maybe<MatchEnding>; readonly matchId: string; readonly playedOn?: Maybe<string>; readonly scores: ReadonlyArray<ScoreInput>; readonly winnerId?: Maybe<string> };
export type ResultReportInput = { readonly matchId: string; readonly scores: ReadonlyArray<ScoreInput> };
export type ResultsImportInput = { readonly aliases?: Maybe<ReadonlyArray<NameAliasInput>>; readonly allowDuplicate: boolean; readonly dateOrder?: Maybe<DateOrder>; readonly encoding?: Maybe<string>; readonly file?: Maybe<string>; readonly game: Game; readonly leagueId: string; readonly preview: boolean; readonly rated: boolean; readonly sheet?: Maybe<string>; readonly text?: Maybe<string> };
export type RosterImportInput = { readonly emailColumn?: Maybe<number>; readonly encoding?: Maybe<string>; readonly file?: Maybe<string>; readonly leagueId: string; readonly nameColumn?: Maybe<number>; readonly preview: boolean; readonly sheet?: Maybe<string>; readonly text?: Maybe<string> };
export type RoundCloseInput = { readonly matchId: string; readonly round: number };
export type RoundEnterInput = { readonly entries: ReadonlyArray<EntryInput>; readonly matchId: string; readonly round: number };
export type RoundRuleInput = { readonly bestOf?: Maybe<number>; readonly fromRound: number; readonly target?: Maybe<number> };
export type ScoreInput = { readonly playerId: string; readonly points: number };
export type SeasonCloseInput = { readonly championId?: Maybe<string>; readonly decidingStageId?: Maybe<string>; readonly seasonId: string };
export type SeasonCopyInput = { readonly divisionIds?: Maybe<ReadonlyArray<string>>; readonly exchange?: Maybe<number>; readonly name: string; readonly seasonId: string; readonly startDate?: Maybe<string> };
export type SeasonCopyPreviewInput = { readonly divisionIds?: Maybe<ReadonlyArray<string>>; readonly exchange?: Maybe<number>; readonly seasonId: string; readonly startDate?: Maybe<string> };
export type SeasonCreateInput = { readonly leagueId: string; readonly name: string; readonly stages?: Maybe<ReadonlyArray<SeasonStageInput>>; readonly start?: Maybe<boolean> };
export type SeasonExtendInput = { readonly days: number; readonly seasonId: string };
export type SeasonInput = { readonly seasonId: string };
export type SeasonPauseInput = { readonly seasonId: string; readonly until: number };
export type SeasonQualificationInput = { readonly count: number; readonly stageNumbers: ReadonlyArray<number> };
export type SeasonRenameInput = { readonly name: string; readonly seasonId: string };
export type SeasonResumeInput = { readonly seasonId: string };
export type SeasonStageInput = { readonly advancing?: Maybe<number>; readonly bestOf?: Maybe<number>; readonly calendar?: Maybe<StageCalendarInput>; readonly double?: Maybe<boolean>; readonly finalReset?: Maybe<boolean>; readonly format: StageFormat; readonly game: Game; readonly heatSize?: Maybe<number>; readonly name: string; readonly play?: Maybe<StagePlayInput>; readonly playerIds?: Maybe<ReadonlyArray<string>>; readonly qualification?: Maybe<SeasonQualificationInput>; readonly roundRules?: Maybe<ReadonlyArray<RoundRuleInput>>; readonly rounds?: Maybe<number>; readonly tableCount?: Maybe<number>; readonly thirdPlace?: Maybe<boolean>; readonly tieBreaks?: Maybe<ReadonlyArray<TieBreak>>; readonly waitForRound?: Maybe<boolean>; readonly weight?: Maybe<number> };
export type SeasonStartInput = { readonly seasonId: string };
export type SelfReportInput = { readonly confirmMinutes?: Maybe<number> };
export type SessionCreateInput = { readonly email: string; readonly password: string };
export type SessionDeleteInput = unknown;
export type SessionsEndInput = { readonly sessionIds?: Maybe<ReadonlyArray<string>> };
export type SignInLinkRequestInput = { readonly email: string; readonly next?: Maybe<string> };
export type SignInLinkUseInput = { readonly password?: Maybe<string>; readonly token: string };
export type SignUpCheckInInput = { readonly checkedIn?: Maybe<boolean>; readonly playerId: string; readonly seasonId: string };
export type SignUpDrawInput = { readonly divisionIds?: Maybe<ReadonlyArray<string>>; readonly playerIds?: Maybe<ReadonlyArray<string>>; readonly seasonId: string; readonly seeding?: Maybe<SeedingMethod>; readonly start?: Maybe<boolean> };
export type SignUpDrawUndoInput = { readonly seasonId: string };
export type SignUpEntryInput = { readonly playerId: string; readonly seasonId: string };
export type SignUpTermsInput = { readonly cap?: Maybe<number>; readonly checkInNow?: Maybe<boolean>; readonly checkInOpensAt?: Maybe<number>; readonly closesAt?: Maybe<number>; readonly opensAt?: Maybe<number> };
export type SignUpUpdateInput = { readonly seasonId: string; readonly terms?: Maybe<SignUpTermsInput> };
export type SingleSignOnFinishInput = { readonly invitation?: Maybe<string>; readonly query: string; readonly secret: string };
export type SingleSignOnStartInput = { readonly anotherAccount?: Maybe<boolean> };
export type SiteUpdateInput = { readonly contact?: Maybe<string>; readonly founding?: Maybe<Founding>; readonly name?: Maybe<string>; readonly privacy?: Maybe<string>; readonly terms?: Maybe<string> };
export type SquadMemberInput = { readonly playerId: string; readonly squad?: Maybe<string> };
export type SquadRenameInput = { readonly name: string; readonly seasonId: string; readonly squadId: string };
export type SquadsUpdateInput = { readonly best?: Maybe<number>; readonly fromRoster?: Maybe<boolean>; readonly keepApart?: Maybe<boolean>; readonly members?: Maybe<ReadonlyArray<SquadMemberInput>>; readonly seasonId: string };
export type StageCalendarInput = { readonly holidays?: Maybe<ReadonlyArray<HolidayInput>>; readonly roundDays?: Maybe<number>; readonly startDate: string; readonly startTime?: Maybe<string>; readonly timeZone?: Maybe<string> };
export type StageCreateInput = { readonly advancing?: Maybe<number>; readonly bestOf?: Maybe<number>; readonly calendar?: Maybe<StageCalendarInput>; readonly double?: Maybe<boolean>; readonly finalReset?: Maybe<boolean>; readonly format: StageFormat; readonly game: Game; readonly heatSize?: Maybe<number>; readonly name: string; readonly play?: Maybe<StagePlayInput>; readonly playerIds?: Maybe<ReadonlyArray<string>>; readonly qualification?: Maybe<QualificationInput>; readonly roundRules?: Maybe<ReadonlyArray<RoundRuleInput>>; readonly rounds?: Maybe<number>; readonly seasonId: string; readonly tableCount?: Maybe<number>; readonly thirdPlace?: Maybe<boolean>; readonly tieBreaks?: Maybe<ReadonlyArray<TieBreak>>; readonly waitForRound?: Maybe<boolean>; readonly weight?: Maybe<number> };
export type StageExtendInput = { readonly days: number; readonly stageId: string };
export type StageInput = { readonly stageId: string };
export type StagePauseInput = { readonly stageId: string; readonly until: number };
export type StagePlayInput = { readonly closeEarly?: Maybe<boolean>; readonly rated?: Maybe<boolean>; readonly ratedWithBots?: Maybe<boolean>; readonly scorekeeper?: Maybe<boolean>; readonly selfReport?: Maybe<SelfReportInput>; readonly settings?: Maybe<MatchSettingsInput>; readonly timing?: Maybe<TimingInput>; readonly unjoined?: Maybe<UnjoinedRule> };
export type StagePreviewInput = { readonly advancing?: Maybe<number>; readonly bestOf?: Maybe<number>; readonly calendar?: Maybe<StageCalendarInput>; readonly double?: Maybe<boolean>; readonly finalReset?: Maybe<boolean>; readonly format: StageFormat; readonly game: Game; readonly heatSize?: Maybe<number>; readonly leagueId: string; readonly play?: Maybe<StagePlayInput>; readonly playerIds?: Maybe<ReadonlyArray<string>>; readonly qualification?: Maybe<QualificationInput>; readonly roundRules?: Maybe<ReadonlyArray<RoundRuleInput>>; readonly rounds?: Maybe<number>; readonly tableCount?: Maybe<number>; readonly thirdPlace?: Maybe<boolean>; readonly tieBreaks?: Maybe<ReadonlyArray<TieBreak>>; readonly waitForRound?: Maybe<boolean>; readonly weight?: Maybe<number> };
export type StageRoundsSetInput = { readonly rounds: number; readonly stageId: string };
export type StageTablesSetInput = { readonly stageId: string; readonly tableCount?: Maybe<number> };
export type StageUpdateInput = { readonly advancing?: Maybe<number>; readonly bestOf?: Maybe<number>; readonly calendar?: Maybe<StageCalendarInput>; readonly double?: Maybe<boolean>; readonly finalReset?: Maybe<boolean>; readonly format?: Maybe<StageFormat>; readonly game?: Maybe<Game>; readonly heatSize?: Maybe<number>; readonly name?: Maybe<string>; readonly play?: Maybe<StagePlayInput>; readonly playerIds?: Maybe<ReadonlyArray<string>>; readonly qualification?: Maybe<QualificationInput>; readonly roundRules?: Maybe<ReadonlyArray<RoundRuleInput>>; readonly rounds?: Maybe<number>; readonly stageId: string; readonly tableCount?: Maybe<number>; readonly thirdPlace?: Maybe<boolean>; readonly tieBreaks?: Maybe<ReadonlyArray<TieBreak>>; readonly waitForRound?: Maybe<boolean>; readonly weight?: Maybe<number> };
export type SupposedResultInput = { readonly fixtureId: string; readonly winnerId?: Maybe<string> };
export type TeamCallInput = { readonly choice?: Maybe<string>; readonly playerIds?: Maybe<ReadonlyArray<string>>; readonly round: number; readonly teamId: string };
export type TeamFoundInput = { readonly matchId: string; readonly name: string; readonly open?: Maybe<boolean> };
export type TeamInput = { readonly teamId: string };
export type TeamInviteInput = { readonly playerIds: ReadonlyArray<string>; readonly teamId: string };
export type TeamMemberInput = { readonly playerId: string; readonly teamId: string };
export type TeamPledgeInput = { readonly choice?: Maybe<string>; readonly round: number; readonly teamId: string };
export type ThrowFixInput = { readonly entry?: Maybe<string>; readonly playerId: string; readonly round: number };
export type ThrowLinkSubmitInput = { readonly choice: string; readonly token: string };
export type ThrowSubmitInput = { readonly choice: string; readonly matchId: string; readonly round: number };
export type TimingInput = { readonly dailyAt?: Maybe<string>; readonly secondsPerThrow?: Maybe<number>; readonly timeZone?: Maybe<string> };
export type TokenCreateInput = { readonly name: string; readonly scopes: ReadonlyArray<TokenScope> };
export type TokenRevokeInput = { readonly tokenId: string };
export type TournamentCreateInput = { readonly advancing?: Maybe<number>; readonly bestOf?: Maybe<number>; readonly finalReset?: Maybe<boolean>; readonly format: StageFormat; readonly game: Game; readonly heatSize?: Maybe<number>; readonly leagueId: string; readonly name: string; readonly play?: Maybe<StagePlayInput>; readonly roundRules?: Maybe<ReadonlyArray<RoundRuleInput>>; readonly rounds?: Maybe<number>; readonly signUp?: Maybe<SignUpTermsInput>; readonly tableCount?: Maybe<number>; readonly thirdPlace?: Maybe<boolean>; readonly waitForRound?: Maybe<boolean> };
export type UnjoinedRuleSetInput = { readonly rule: UnjoinedRule; readonly stageId: string };
export type VerdictInput = { readonly matchId: string };
export type WalkInJoinInput = { readonly inviteCode: string; readonly name: string; readonly onRoster?: Maybe<boolean> };
export type WebhookCreateInput = { readonly address: string; readonly eventTypes?: Maybe<ReadonlyArray<string>>; readonly kind?: Maybe<WebhookKind>; readonly leagueId: string; readonly name?: Maybe<string>; readonly topics?: Maybe<ReadonlyArray<ChatTopic>> };
export type WebhookDeleteInput = { readonly webhookId: string };
export type WebhookDeliveryInput = { readonly deliveryId: string };
export type WebhookSecretRotateInput = { readonly revokeOld?: Maybe<boolean>; readonly webhookId: string };
export type WebhookTestInput = { readonly webhookId: string };
export type WebhookUpdateInput = { readonly address?: Maybe<string>; readonly enabled?: Maybe<boolean>; readonly eventTypes?: Maybe<ReadonlyArray<string>>; readonly name?: Maybe<string>; readonly skipWaiting?: Maybe<boolean>; readonly topics?: Maybe<ReadonlyArray<ChatTopic>>; readonly webhookId: string };
export type WordListUpdateInput = { readonly add?: Maybe<ReadonlyArray<string>>; readonly ban?: Maybe<ReadonlyArray<string>>; readonly leagueId: string; readonly reset?: Maybe<ReadonlyArray<string>> };
export interface Objects {
  AccountRecord: {
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly email: Lazy<string, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly isAdministrator: Lazy<boolean, unknown>;
    readonly isFounder: Lazy<boolean, unknown>;
    readonly leagueCount: Lazy<number, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly suspendedAt: Lazy<Maybe<number | string | Date>, unknown>;
  }
  AccountRecordConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'AccountRecordEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'AccountRecord'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  AccountRecordEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'AccountRecord'>, unknown>;
  }
  Administration: {
    readonly accounts: Lazy<Of<'AccountRecordConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly search?: Maybe<string>; readonly standing?: Maybe<AccountStanding> }>;
    readonly acts: Lazy<Of<'AdministratorActConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly health: Lazy<ReadonlyArray<Awaitable<Of<'HealthCheck'>>>, unknown>;
    readonly leagues: Lazy<Of<'LeagueRecordConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly organizerId?: Maybe<string>; readonly search?: Maybe<string>; readonly state?: Maybe<LeagueState> }>;
    readonly reports: Lazy<Of<'ReportConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly settled: boolean }>;
  }
  AdministrationPayload: {
  }
  AdministratorAct: {
    readonly accountName: Lazy<Maybe<string>, unknown>;
    readonly administratorName: Lazy<Maybe<string>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly kind: Lazy<AdministratorActKind, unknown>;
    readonly leagueName: Lazy<Maybe<string>, unknown>;
    readonly note: Lazy<Maybe<string>, unknown>;
    readonly occurredAt: Lazy<number | string | Date, unknown>;
  }
  AdministratorActConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'AdministratorActEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'AdministratorAct'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  AdministratorActEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'AdministratorAct'>, unknown>;
  }
  AdministratorVisit: {
    readonly administratorName: Lazy<Maybe<string>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly reason: Lazy<string, unknown>;
    readonly startedAt: Lazy<number | string | Date, unknown>;
  }
  AdministratorVisitConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'AdministratorVisitEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'AdministratorVisit'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  AdministratorVisitEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'AdministratorVisit'>, unknown>;
  }
  Announcement: {
    readonly editedAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly excerpt: Lazy<string, unknown>;
    readonly html: Lazy<string, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly leagueId: string;
    readonly postedAt: Lazy<number | string | Date, unknown>;
    readonly text: Lazy<string, unknown>;
    readonly title: Lazy<string, unknown>;
    readonly url: Lazy<string, unknown>;
  }
  AnnouncementConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'AnnouncementEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Announcement'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  AnnouncementEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Announcement'>, unknown>;
  }
  AnnouncementPayload: {
    readonly announcementId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  Appeal: {
    readonly at: Lazy<number | string | Date, unknown>;
    readonly playerId: string;
    readonly reason: Lazy<Maybe<string>, unknown>;
    readonly refereeName: Lazy<Maybe<string>, unknown>;
    readonly refereeReason: Lazy<Maybe<string>, unknown>;
    readonly status: Lazy<AppealStatus, unknown>;
  }
  AuditEntry: {
    readonly after: Lazy<Maybe<string>, unknown>;
    readonly at: Lazy<number | string | Date, unknown>;
    readonly authorName: Lazy<Maybe<string>, unknown>;
    readonly before: Lazy<Maybe<string>, unknown>;
    readonly days: Lazy<Maybe<number>, unknown>;
    readonly fixes: Lazy<ReadonlyArray<Awaitable<Of<'AuditedFix'>>>, unknown>;
    readonly fixtureId: Maybe<string>;
    readonly from: Lazy<Maybe<number | string | Date>, unknown>;
    readonly fromBefore: Lazy<Maybe<number | string | Date>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly kind: Lazy<AuditKind, unknown>;
    readonly matchId: Maybe<string>;
    readonly organizerName: Lazy<Maybe<string>, unknown>;
    readonly ownMatch: Lazy<boolean, unknown>;
    readonly playerIds: ReadonlyArray<string>;
    readonly playerIdsBefore: ReadonlyArray<string>;
    readonly reason: Lazy<Maybe<string>, unknown>;
    readonly resultAfter: Lazy<Maybe<Of<'AuditedResult'>>, unknown>;
    readonly resultBefore: Lazy<Maybe<Of<'AuditedResult'>>, unknown>;
    readonly round: Lazy<Maybe<number>, unknown>;
    readonly seasonId: Maybe<string>;
    readonly stageId: Maybe<string>;
    readonly until: Lazy<Maybe<number | string | Date>, unknown>;
    readonly untilBefore: Lazy<Maybe<number | string | Date>, unknown>;
  }
  AuditEntryConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'AuditEntryEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'AuditEntry'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  AuditEntryEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'AuditEntry'>, unknown>;
  }
  AuditedFix: {
    readonly now: Lazy<Maybe<string>, unknown>;
    readonly playerId: string;
    readonly round: Lazy<number, unknown>;
    readonly was: Lazy<Maybe<string>, unknown>;
  }
  AuditedResult: {
    readonly ending: Lazy<MatchEnding, unknown>;
    readonly scores: Lazy<ReadonlyArray<Awaitable<Of<'AuditedScore'>>>, unknown>;
    readonly winnerId: Maybe<string>;
  }
  AuditedScore: {
    readonly playerId: string;
    readonly points: Lazy<number, unknown>;
  }
  Ban: {
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
  }
  BanConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'BanEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Ban'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  BanEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Ban'>, unknown>;
  }
  Betrayal: {
    readonly playerId: string;
    readonly pledge: Lazy<string, unknown>;
    readonly round: Lazy<number, unknown>;
    readonly teamName: Lazy<string, unknown>;
    readonly thrown: Lazy<string, unknown>;
    readonly victimCount: Lazy<number, unknown>;
  }
  BetrayalConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'BetrayalEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Betrayal'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  BetrayalEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Betrayal'>, unknown>;
  }
  BotsAddPayload: {
    readonly playerIds: Maybe<ReadonlyArray<string>>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  Camp: {
    readonly choice: Lazy<string, unknown>;
    readonly count: Lazy<number, unknown>;
    readonly out: Lazy<boolean, unknown>;
  }
  CampShift: {
    readonly count: Lazy<number, unknown>;
    readonly from: Lazy<string, unknown>;
    readonly to: Lazy<string, unknown>;
  }
  Challenge: {
    readonly answer: Lazy<Maybe<string>, unknown>;
    readonly appeal: Lazy<Maybe<Of<'Appeal'>>, unknown>;
    readonly appealUntil: Lazy<Maybe<number | string | Date>, unknown>;
    readonly basis: Lazy<Maybe<RulingBasis>, unknown>;
    readonly challengedId: string;
    readonly challengerId: string;
    readonly dictionaryVersion: Lazy<Maybe<string>, unknown>;
    readonly proposal: Lazy<Maybe<Of<'Proposal'>>, unknown>;
    readonly round: Lazy<number, unknown>;
    readonly scope: Lazy<ChallengeScope, unknown>;
    readonly stands: Lazy<Maybe<boolean>, unknown>;
    readonly text: Lazy<string, unknown>;
    readonly viewerCanAppeal: Lazy<boolean, unknown>;
    readonly viewerCanCallReferee: Lazy<boolean, unknown>;
    readonly word: Lazy<Maybe<string>, unknown>;
  }
  ChampionChange: {
    readonly afterIds: ReadonlyArray<string>;
    readonly beforeIds: ReadonlyArray<string>;
  }
  Chances: {
    readonly first: Lazy<number, unknown>;
    readonly playoff: Lazy<Maybe<number>, unknown>;
    readonly promotion: Lazy<Maybe<number>, unknown>;
    readonly relegation: Lazy<Maybe<number>, unknown>;
    readonly title: Lazy<number, unknown>;
  }
  ChannelPreferences: {
    readonly channel: Lazy<NotificationChannel, unknown>;
    readonly enabled: Lazy<boolean, unknown>;
    readonly mutedTopics: Lazy<ReadonlyArray<Awaitable<NotificationTopic>>, unknown>;
  }
  Chat: {
    readonly messages: Lazy<Of<'MessageConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly muted: Lazy<boolean, unknown>;
    readonly open: Lazy<boolean, unknown>;
  }
  ChatSendPayload: {
    readonly messageId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  ChoiceCount: {
    readonly choice: Lazy<string, unknown>;
    readonly count: Lazy<number, unknown>;
  }
  ClaimLinkPayload: {
    readonly playerId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly token: Lazy<Maybe<string>, unknown>;
    readonly url: Lazy<Maybe<string>, unknown>;
  }
  ClaimedScore: {
    readonly playerId: string;
    readonly points: Lazy<number, unknown>;
  }
  Conduct: {
    readonly call: Lazy<Maybe<string>, unknown>;
    readonly callOutcome: Lazy<Maybe<ConductOutcome>, unknown>;
    readonly earlierCalls: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly earlierPledges: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly playerId: string;
    readonly pledge: Lazy<Maybe<string>, unknown>;
    readonly pledgeOutcome: Lazy<Maybe<ConductOutcome>, unknown>;
    readonly thrown: Lazy<Maybe<string>, unknown>;
  }
  ConductConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'ConductEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Conduct'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  ConductEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Conduct'>, unknown>;
  }
  Contender: {
    readonly chances: Lazy<Of<'Chances'>, unknown>;
    readonly history: Lazy<ReadonlyArray<Awaitable<Of<'PastChances'>>>, unknown>;
    readonly playerId: string;
    readonly stakes: Lazy<Maybe<Of<'FixtureStakes'>>, unknown>;
  }
  ContenderConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'ContenderEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Contender'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  ContenderEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Contender'>, unknown>;
  }
  CorrectionPreview: {
    readonly champions: Lazy<Maybe<Of<'ChampionChange'>>, unknown>;
    readonly closedSeasonId: Maybe<string>;
    readonly fixtures: Lazy<ReadonlyArray<Awaitable<Of<'FixtureChange'>>>, unknown>;
    readonly overall: Lazy<ReadonlyArray<Awaitable<Of<'StandingChange'>>>, unknown>;
    readonly ratings: Lazy<ReadonlyArray<Awaitable<Of<'RatingShift'>>>, unknown>;
    readonly reopens: Lazy<boolean, unknown>;
    readonly seedings: Lazy<ReadonlyArray<Awaitable<Of<'SeedingChange'>>>, unknown>;
    readonly standings: Lazy<ReadonlyArray<Awaitable<Of<'StandingChange'>>>, unknown>;
    readonly unplayedIds: ReadonlyArray<string>;
    readonly userErrors: Lazy<ReadonlyArray<Awaitable<Of<'UserError'>>>, unknown>;
    readonly warnings: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
  }
  DeadHeat: {
    readonly line: Lazy<TableLine, unknown>;
    readonly places: Lazy<number, unknown>;
    readonly playerIds: ReadonlyArray<string>;
    readonly playoffId: Maybe<string>;
    readonly settledBy: Lazy<Maybe<DeadHeatSettlement>, unknown>;
    readonly stageId: Maybe<string>;
  }
  DeletedLeague: {
    readonly deletedByAdministrator: Lazy<boolean, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly purgeAt: Lazy<number | string | Date, unknown>;
    readonly slug: Lazy<string, unknown>;
  }
  DeletedLeagueConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'DeletedLeagueEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'DeletedLeague'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  DeletedLeagueEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'DeletedLeague'>, unknown>;
  }
  Entrant: {
    readonly playerId: string;
    readonly seed: Lazy<number, unknown>;
    readonly status: Lazy<EntrantStatus, unknown>;
  }
  EntrantConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'EntrantEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Entrant'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  EntrantEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Entrant'>, unknown>;
  }
  EntrantPreview: {
    readonly endsAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly fixtureCount: Lazy<number, unknown>;
    readonly fixtures: Lazy<ReadonlyArray<Awaitable<Of<'FixturePlan'>>>, unknown>;
    readonly roundsAfter: Lazy<number, unknown>;
    readonly roundsBefore: Lazy<number, unknown>;
    readonly standings: Lazy<ReadonlyArray<Awaitable<Of<'StandingChange'>>>, unknown>;
    readonly userErrors: Lazy<ReadonlyArray<Awaitable<Of<'UserError'>>>, unknown>;
    readonly warnings: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
  }
  Event: {
    readonly cloudEvent: Lazy<unknown, unknown>;
    readonly data: Lazy<unknown, unknown>;
    readonly fixture: Lazy<Maybe<Of<'Fixture'>>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly imported: Lazy<boolean, unknown>;
    readonly match: Lazy<Maybe<Of<'Match'>>, unknown>;
    readonly number: Lazy<number, unknown>;
    readonly occurredAt: Lazy<number | string | Date, unknown>;
    readonly player: Lazy<Maybe<Of<'Player'>>, unknown>;
    readonly position: Lazy<string, unknown>;
    readonly recordedAt: Lazy<number | string | Date, unknown>;
    readonly season: Lazy<Maybe<Of<'Season'>>, unknown>;
    readonly stage: Lazy<Maybe<Of<'Stage'>>, unknown>;
    readonly subject: Lazy<string, unknown>;
    readonly type: Lazy<string, unknown>;
  }
  EventConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'EventEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Event'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  EventEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Event'>, unknown>;
  }
  Fixture: {
    readonly awaitsTable: Lazy<boolean, unknown>;
    readonly bestOf: Lazy<number, unknown>;
    readonly closesAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly held: Lazy<boolean, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly keepOrReplay: Lazy<boolean, unknown>;
    readonly match: Lazy<Maybe<Of<'Match'>>, unknown>;
    readonly matches: Lazy<ReadonlyArray<Awaitable<Of<'Match'>>>, unknown>;
    readonly mayAskForTime: Lazy<boolean, unknown>;
    readonly mayPlayEarly: Lazy<boolean, unknown>;
    readonly moved: Lazy<boolean, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly opensAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly players: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly proposal: Lazy<Maybe<Of<'TimeProposal'>>, unknown>;
    readonly round: Lazy<Of<'StageRound'>, unknown>;
    readonly seats: Lazy<ReadonlyArray<Awaitable<Of<'FixtureSeat'>>>, unknown>;
    readonly section: Lazy<BracketSection, unknown>;
    readonly sides: Lazy<ReadonlyArray<Awaitable<Of<'FixtureSide'>>>, unknown>;
    readonly slot: Lazy<number, unknown>;
    readonly stage: Lazy<Of<'Stage'>, unknown>;
    readonly status: Lazy<FixtureStatus, unknown>;
    readonly table: Lazy<Maybe<number>, unknown>;
    readonly target: Lazy<Maybe<number>, unknown>;
    readonly timeRequest: Lazy<Maybe<Of<'TimeRequest'>>, unknown>;
    readonly updatedAt: Lazy<number | string | Date, unknown>;
    readonly url: Lazy<string, unknown>;
    readonly winner: Lazy<Maybe<Of<'Player'>>, unknown>;
  }
  FixtureChange: {
    readonly afterIds: ReadonlyArray<string>;
    readonly beforeIds: ReadonlyArray<string>;
    readonly fixtureId: string;
    readonly keepOrReplay: Lazy<boolean, unknown>;
  }
  FixtureConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'FixtureEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Fixture'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  FixtureEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Fixture'>, unknown>;
  }
  FixturePayload: {
    readonly fixtureId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  FixturePlan: {
    readonly playerIds: ReadonlyArray<string>;
    readonly roundAfter: Lazy<number, unknown>;
    readonly roundBefore: Lazy<Maybe<number>, unknown>;
    readonly statusAfter: Lazy<FixtureStatus, unknown>;
    readonly statusBefore: Lazy<Maybe<FixtureStatus>, unknown>;
    readonly voidsMatch: Lazy<boolean, unknown>;
  }
  FixtureSeat: {
    readonly out: Lazy<boolean, unknown>;
    readonly playerId: string;
    readonly through: Lazy<boolean, unknown>;
  }
  FixtureSide: {
    readonly from: Lazy<Maybe<Of<'Fixture'>>, unknown>;
    readonly playerId: Maybe<string>;
    readonly score: Lazy<Maybe<number>, unknown>;
    readonly seed: Lazy<Maybe<number>, unknown>;
    readonly takesLoser: Lazy<boolean, unknown>;
  }
  FixtureStakes: {
    readonly fixtureId: string;
    readonly ifLost: Lazy<Of<'Chances'>, unknown>;
    readonly ifWon: Lazy<Of<'Chances'>, unknown>;
    readonly opponentId: string;
    readonly winChance: Lazy<number, unknown>;
  }
  FollowUp: {
    readonly movedDown: Lazy<number, unknown>;
    readonly movedUp: Lazy<number, unknown>;
    readonly repeated: Lazy<number, unknown>;
  }
  GameRecord: {
    readonly coordinator: Lazy<Maybe<string>, unknown>;
    readonly endedOn: Lazy<Maybe<string>, unknown>;
    readonly game: Lazy<Game, unknown>;
    readonly players: Lazy<ReadonlyArray<Awaitable<Of<'GameRecordPlayer'>>>, unknown>;
    readonly rated: Lazy<boolean, unknown>;
    readonly roundCount: Lazy<number, unknown>;
    readonly startedOn: Lazy<Maybe<string>, unknown>;
    readonly title: Lazy<Maybe<string>, unknown>;
    readonly winner: Lazy<Maybe<string>, unknown>;
  }
  GameRecordPlayer: {
    readonly anteChange: Lazy<Maybe<string>, unknown>;
    readonly cells: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly playerId: Maybe<string>;
    readonly points: Lazy<Maybe<number>, unknown>;
  }
  Habit: {
    readonly outOf: Lazy<number, unknown>;
    readonly text: Lazy<string, unknown>;
    readonly times: Lazy<number, unknown>;
  }
  Habits: {
    readonly afterAny: Lazy<Of<'FollowUp'>, unknown>;
    readonly afterLoss: Lazy<Of<'FollowUp'>, unknown>;
    readonly afterTie: Lazy<Of<'FollowUp'>, unknown>;
    readonly afterWin: Lazy<Of<'FollowUp'>, unknown>;
    readonly choices: Lazy<ReadonlyArray<Awaitable<Of<'ChoiceCount'>>>, unknown>;
    readonly hands: Lazy<ReadonlyArray<Awaitable<Of<'ChoiceCount'>>>, unknown>;
    readonly openings: Lazy<ReadonlyArray<Awaitable<Of<'ChoiceCount'>>>, unknown>;
    readonly throwCount: Lazy<number, unknown>;
  }
  HallOfFameEntry: {
    readonly playerId: string;
    readonly rank: Lazy<number, unknown>;
    readonly seconds: Lazy<number, unknown>;
    readonly thirds: Lazy<number, unknown>;
    readonly titles: Lazy<number, unknown>;
  }
  HallOfFameEntryConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'HallOfFameEntryEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'HallOfFameEntry'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  HallOfFameEntryEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'HallOfFameEntry'>, unknown>;
  }
  HeadToHead: {
    readonly draws: Lazy<number, unknown>;
    readonly lastPlayedAt: Lazy<number | string | Date, unknown>;
    readonly losses: Lazy<number, unknown>;
    readonly opponentId: string;
    readonly played: Lazy<number, unknown>;
    readonly pointsAgainst: Lazy<number, unknown>;
    readonly pointsFor: Lazy<number, unknown>;
    readonly wins: Lazy<number, unknown>;
  }
  HeadToHeadConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'HeadToHeadEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'HeadToHead'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  HeadToHeadEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'HeadToHead'>, unknown>;
  }
  HealthCheck: {
    readonly detail: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly status: Lazy<HealthStatus, unknown>;
  }
  Holiday: {
    readonly from: Lazy<string, unknown>;
    readonly to: Lazy<string, unknown>;
  }
  Honour: {
    readonly name: Lazy<string, unknown>;
    readonly place: Lazy<number, unknown>;
    readonly playerId: string;
    readonly seasonId: Maybe<string>;
    readonly shared: Lazy<boolean, unknown>;
    readonly year: Lazy<number, unknown>;
  }
  HonourConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'HonourEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Honour'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  HonourEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Honour'>, unknown>;
  }
  HouseBot: {
    readonly level: Lazy<BotLevel, unknown>;
    readonly style: Lazy<BotStyle, unknown>;
  }
  ImportedRecord: {
    readonly duplicate: Lazy<boolean, unknown>;
    readonly matchId: Maybe<string>;
    readonly place: Lazy<string, unknown>;
    readonly problem: Lazy<Maybe<string>, unknown>;
    readonly record: Lazy<Maybe<Of<'GameRecord'>>, unknown>;
    readonly warnings: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
  }
  Intervention: {
    readonly at: Lazy<number | string | Date, unknown>;
    readonly authorName: Lazy<Maybe<string>, unknown>;
    readonly kind: Lazy<InterventionKind, unknown>;
    readonly ownMatch: Lazy<boolean, unknown>;
    readonly reason: Lazy<Maybe<string>, unknown>;
    readonly until: Lazy<Maybe<number | string | Date>, unknown>;
  }
  InterventionConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'InterventionEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Intervention'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  InterventionEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Intervention'>, unknown>;
  }
  Invitation: {
    readonly admission: Lazy<Admission, unknown>;
    readonly archived: Lazy<boolean, unknown>;
    readonly asked: Lazy<boolean, unknown>;
    readonly league: Lazy<Of<'League'>, unknown>;
    readonly leagueName: Lazy<string, unknown>;
    readonly leagueSlug: Lazy<string, unknown>;
    readonly playerId: Maybe<string>;
    readonly playerName: Lazy<Maybe<string>, unknown>;
    readonly rosterName: Lazy<Maybe<string>, unknown>;
    readonly signUpName: Lazy<Maybe<string>, { readonly seasonId: string }>;
    readonly walkIns: Lazy<boolean, unknown>;
  }
  InvitationsSendPayload: {
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly queuedCount: Lazy<Maybe<number>, unknown>;
  }
  JoinRequest: {
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly email: Lazy<Maybe<string>, unknown>;
    readonly emailVerified: Lazy<boolean, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly onRoster: Lazy<Maybe<boolean>, unknown>;
    readonly rosterPlayer: Lazy<Maybe<Of<'Player'>>, unknown>;
  }
  JoinRequestConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'JoinRequestEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'JoinRequest'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  JoinRequestEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'JoinRequest'>, unknown>;
  }
  JoinRequestPayload: {
  }
  League: {
    readonly administratorVisits: Lazy<Maybe<Of<'AdministratorVisitConnection'>>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly announcements: Lazy<Of<'AnnouncementConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly appeals: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly archivedAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly auditTrail: Lazy<Of<'AuditEntryConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly kinds?: Maybe<ReadonlyArray<AuditKind>>; readonly matchId?: Maybe<string> }>;
    readonly bans: Lazy<Maybe<Of<'BanConnection'>>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly currentSeason: Lazy<Maybe<Of<'Season'>>, unknown>;
    readonly description: Lazy<Maybe<string>, unknown>;
    readonly disputedMatches: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly events: Lazy<Of<'EventConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number>; readonly matchId?: Maybe<string>; readonly newestFirst: boolean; readonly types?: Maybe<ReadonlyArray<string>> }>;
    readonly eventsUrl: Lazy<string, unknown>;
    readonly exportUrl: Lazy<Maybe<string>, unknown>;
    readonly fixturesCsvUrl: Lazy<string, unknown>;
    readonly hallOfFame: Lazy<Of<'HallOfFameEntryConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly hidden: Lazy<boolean, unknown>;
    readonly honours: Lazy<Of<'HonourConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly place?: Maybe<number> }>;
    readonly id: Lazy<string, unknown>;
    readonly inviteCode: Lazy<Maybe<string>, unknown>;
    readonly inviteUrl: Lazy<Maybe<string>, unknown>;
    readonly isPractice: Lazy<boolean, unknown>;
    readonly joinApproval: Lazy<boolean, unknown>;
    readonly joinRequests: Lazy<Maybe<Of<'JoinRequestConnection'>>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly logoUrl: Lazy<Maybe<string>, unknown>;
    readonly mail: Lazy<Maybe<Of<'LeagueMail'>>, unknown>;
    readonly matches: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<number>; readonly first?: Maybe<number>; readonly game?: Maybe<Game>; readonly orderBy: MatchOrder; readonly playerId?: Maybe<string>; readonly rated?: Maybe<boolean>; readonly since?: Maybe<number>; readonly status?: Maybe<MatchStatus>; readonly updatedSince?: Maybe<number> }>;
    readonly mentions: Lazy<Maybe<Of<'MentionConnection'>>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly name?: Maybe<string>; readonly playerId?: Maybe<string> }>;
    readonly messageReports: Lazy<Of<'MessageReportConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly name: Lazy<string, unknown>;
    readonly openGames: Lazy<Of<'MatchOfferConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly organizers: Lazy<ReadonlyArray<Awaitable<Of<'Organizer'>>>, unknown>;
    readonly pastSeasons: Lazy<Of<'PastSeasonConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly players: Lazy<Of<'PlayerConnection'>, { readonly after?: Maybe<string>; readonly claimed?: Maybe<boolean>; readonly first?: Maybe<number>; readonly kind?: Maybe<PlayerKind>; readonly removed: boolean; readonly search?: Maybe<string>; readonly updatedSince?: Maybe<number> }>;
    readonly playersCsvUrl: Lazy<string, unknown>;
    readonly position: Lazy<string, unknown>;
    readonly ratingHistoryCsvUrl: Lazy<string, { readonly game: Game }>;
    readonly ratings: Lazy<Of<'RatingConnection'>, { readonly after?: Maybe<string>; readonly asOf?: Maybe<number>; readonly first?: Maybe<number>; readonly game: Game }>;
    readonly ratingsCsvUrl: Lazy<string, { readonly asOf?: Maybe<number>; readonly game: Game }>;
    readonly records: Lazy<ReadonlyArray<Awaitable<Of<'RatedRecord'>>>, { readonly game: Game }>;
    readonly refereeCases: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly resultsCsvUrl: Lazy<string, unknown>;
    readonly rules: Lazy<Maybe<Of<'LeagueRules'>>, unknown>;
    readonly scorekeepers: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly seasonAlerts: Lazy<Of<'SeasonAlertConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly seasons: Lazy<Of<'SeasonConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly closed?: Maybe<boolean>; readonly first?: Maybe<number>; readonly includeHidden: boolean; readonly last?: Maybe<number>; readonly tournament?: Maybe<boolean> }>;
    readonly signUps: Lazy<Of<'SignUpConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly slug: Lazy<string, unknown>;
    readonly stalledMatches: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly idleHours: number }>;
    readonly throwsCsvUrl: Lazy<string, unknown>;
    readonly timeRequests: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly timeZone: Lazy<string, unknown>;
    readonly updatedAt: Lazy<number | string | Date, unknown>;
    readonly url: Lazy<string, unknown>;
    readonly viewerCanKeepScore: Lazy<boolean, unknown>;
    readonly viewerIsOrganizer: Lazy<boolean, unknown>;
    readonly viewerMutes: Lazy<Of<'PlayerConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly viewerPlayer: Lazy<Maybe<Of<'Player'>>, unknown>;
    readonly viewerScreenKey: Lazy<Maybe<string>, unknown>;
    readonly visibility: Lazy<LeagueVisibility, unknown>;
    readonly walkIns: Lazy<boolean, unknown>;
    readonly webhook: Lazy<Maybe<Of<'Webhook'>>, { readonly id: string }>;
    readonly webhooks: Lazy<Maybe<Of<'WebhookConnection'>>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly words: Lazy<Of<'LeagueWordConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly status?: Maybe<WordStatus> }>;
  }
  LeagueChange: {
    readonly leagueId: string;
    readonly position: Lazy<string, unknown>;
  }
  LeagueConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'LeagueEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'League'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  LeagueEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'League'>, unknown>;
  }
  LeagueImportPayload: {
    readonly leagueId: Maybe<string>;
    readonly pausedUntil: Lazy<Maybe<number | string | Date>, unknown>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  LeagueMail: {
    readonly allowanceLeft: Lazy<number, unknown>;
    readonly extensionCount: Lazy<number, unknown>;
    readonly failedCount: Lazy<number, unknown>;
    readonly heldCount: Lazy<number, unknown>;
    readonly mailboxFailsSince: Lazy<Maybe<number | string | Date>, unknown>;
    readonly queuedCount: Lazy<number, unknown>;
    readonly sendingFailsSince: Lazy<Maybe<number | string | Date>, unknown>;
    readonly uninvitedCount: Lazy<number, unknown>;
    readonly unreadableCount: Lazy<number, unknown>;
  }
  LeaguePayload: {
    readonly leagueId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  LeagueRecord: {
    readonly archivedAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly description: Lazy<Maybe<string>, unknown>;
    readonly hidden: Lazy<boolean, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly isPractice: Lazy<boolean, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly organizerIds: ReadonlyArray<string>;
    readonly playerCount: Lazy<number, unknown>;
    readonly purgeAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly slug: Lazy<string, unknown>;
    readonly visibility: Lazy<LeagueVisibility, unknown>;
  }
  LeagueRecordConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'LeagueRecordEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'LeagueRecord'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  LeagueRecordEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'LeagueRecord'>, unknown>;
  }
  LeagueRules: {
    readonly editedAt: Lazy<number | string | Date, unknown>;
    readonly html: Lazy<string, unknown>;
    readonly text: Lazy<string, unknown>;
  }
  LeagueWord: {
    readonly status: Lazy<WordStatus, unknown>;
    readonly word: Lazy<string, unknown>;
  }
  LeagueWordConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'LeagueWordEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'LeagueWord'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  LeagueWordEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'LeagueWord'>, unknown>;
  }
  MailPreferences: {
    readonly accepted: Lazy<boolean, unknown>;
    readonly address: Lazy<string, unknown>;
    readonly invitations: Lazy<boolean, unknown>;
    readonly leagueId: Maybe<string>;
    readonly playerId: Maybe<string>;
    readonly reminders: Lazy<boolean, unknown>;
    readonly results: Lazy<boolean, unknown>;
    readonly rounds: Lazy<boolean, unknown>;
    readonly timeZone: Lazy<Maybe<string>, unknown>;
    readonly unsubscribed: Lazy<boolean, unknown>;
  }
  MailPreferencesPayload: {
    readonly preferences: Lazy<Maybe<Of<'MailPreferences'>>, unknown>;
  }
  MailService: {
    readonly readsReplies: Lazy<boolean, unknown>;
    readonly sends: Lazy<boolean, unknown>;
  }
  Match: {
    readonly challenge: Lazy<Maybe<Of<'Challenge'>>, unknown>;
    readonly chat: Lazy<Maybe<Of<'Chat'>>, unknown>;
    readonly closeEarly: Lazy<boolean, unknown>;
    readonly closedRoundCount: Lazy<number, unknown>;
    readonly coordinator: Lazy<Maybe<string>, unknown>;
    readonly endedAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly ending: Lazy<Maybe<MatchEnding>, unknown>;
    readonly finished: Lazy<boolean, unknown>;
    readonly fixture: Lazy<Maybe<Of<'Fixture'>>, unknown>;
    readonly game: Lazy<Game, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly interventions: Lazy<Of<'InterventionConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly lastRound: Lazy<Maybe<Of<'MatchRound'>>, unknown>;
    readonly leagueId: string;
    readonly meeting: Lazy<Maybe<Of<'Meeting'>>, unknown>;
    readonly mode: Lazy<MatchMode, unknown>;
    readonly pausedUntil: Lazy<Maybe<number | string | Date>, unknown>;
    readonly playerCount: Lazy<number, unknown>;
    readonly rated: Lazy<boolean, unknown>;
    readonly ratingChanges: Lazy<Of<'RatingChangeConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly recordCsvUrl: Lazy<Maybe<string>, unknown>;
    readonly remainingCount: Lazy<number, unknown>;
    readonly rematch: Lazy<Maybe<Of<'MatchOffer'>>, unknown>;
    readonly resultReport: Lazy<Maybe<Of<'ResultReport'>>, unknown>;
    readonly round: Lazy<Maybe<Of<'MatchRound'>>, { readonly number: number }>;
    readonly rounds: Lazy<Of<'MatchRoundConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number> }>;
    readonly rulesVersion: Lazy<number, unknown>;
    readonly scoreWarnings: Lazy<ReadonlyArray<Awaitable<string>>, { readonly ending?: Maybe<MatchEnding>; readonly points: ReadonlyArray<number> }>;
    readonly seat: Lazy<Maybe<Of<'Seat'>>, { readonly playerId: string }>;
    readonly seats: Lazy<Of<'SeatConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly remaining?: Maybe<boolean>; readonly search?: Maybe<string>; readonly toMove?: Maybe<boolean> }>;
    readonly selfOfficiated: Lazy<boolean, unknown>;
    readonly selfReport: Lazy<Maybe<Of<'SelfReport'>>, unknown>;
    readonly settings: Lazy<Of<'MatchSettings'>, unknown>;
    readonly source: Lazy<Maybe<string>, unknown>;
    readonly startedAt: Lazy<number | string | Date, unknown>;
    readonly status: Lazy<MatchStatus, unknown>;
    readonly story: Lazy<Maybe<Of<'Story'>>, unknown>;
    readonly talk: Lazy<Maybe<Of<'Talk'>>, unknown>;
    readonly timing: Lazy<Maybe<Of<'Timing'>>, unknown>;
    readonly title: Lazy<Maybe<string>, unknown>;
    readonly updatedAt: Lazy<number | string | Date, unknown>;
    readonly url: Lazy<string, unknown>;
    readonly viewerCanKeepScore: Lazy<boolean, unknown>;
    readonly viewerCanMoveOn: Lazy<boolean, unknown>;
    readonly viewerCanOfficiate: Lazy<boolean, unknown>;
    readonly viewerSeat: Lazy<Maybe<Of<'Seat'>>, unknown>;
    readonly viewerStakes: Lazy<Maybe<Of<'Stakes'>>, unknown>;
    readonly wait: Lazy<Maybe<Of<'Wait'>>, unknown>;
    readonly winner: Lazy<Maybe<Of<'Player'>>, unknown>;
  }
  MatchConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'MatchEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Match'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  MatchEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Match'>, unknown>;
  }
  MatchImportPayload: {
    readonly duplicate: Lazy<boolean, unknown>;
    readonly guessedEncoding: Lazy<Maybe<string>, unknown>;
    readonly matchId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly record: Lazy<Maybe<Of<'GameRecord'>>, unknown>;
    readonly sheet: Lazy<Maybe<string>, unknown>;
    readonly sheets: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly warnings: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
  }
  MatchOffer: {
    readonly closeEarly: Lazy<boolean, unknown>;
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly expiresAt: Lazy<number | string | Date, unknown>;
    readonly game: Lazy<Game, unknown>;
    readonly hostId: Maybe<string>;
    readonly id: Lazy<string, unknown>;
    readonly leagueId: string;
    readonly matchId: Maybe<string>;
    readonly opponentId: Maybe<string>;
    readonly players: Lazy<Of<'PlayerConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly newestFirst: boolean }>;
    readonly rated: Lazy<boolean, unknown>;
    readonly rematchOf: Maybe<string>;
    readonly settings: Lazy<Of<'MatchSettings'>, unknown>;
    readonly status: Lazy<OfferStatus, unknown>;
    readonly timing: Lazy<Maybe<Of<'Timing'>>, unknown>;
    readonly title: Lazy<Maybe<string>, unknown>;
    readonly url: Lazy<string, unknown>;
    readonly viewerCanJoin: Lazy<boolean, unknown>;
    readonly viewerCanManage: Lazy<boolean, unknown>;
    readonly viewerHasJoined: Lazy<boolean, unknown>;
  }
  MatchOfferConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'MatchOfferEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'MatchOffer'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  MatchOfferEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'MatchOffer'>, unknown>;
  }
  MatchPayload: {
    readonly matchId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly warnings: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
  }
  MatchRound: {
    readonly closed: Lazy<boolean, unknown>;
    readonly closedAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly dividend: Lazy<Maybe<string>, unknown>;
    readonly eliminated: Lazy<Of<'SeatConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly id: Lazy<string, unknown>;
    readonly noThrows: Lazy<Maybe<number>, unknown>;
    readonly number: Lazy<number, unknown>;
    readonly remainingCount: Lazy<number, unknown>;
    readonly scorerId: Maybe<string>;
    readonly scores: Lazy<ReadonlyArray<Awaitable<Of<'Score'>>>, unknown>;
    readonly tally: Lazy<ReadonlyArray<Awaitable<Of<'ChoiceCount'>>>, unknown>;
    readonly throws: Lazy<Of<'ThrowConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly url: Lazy<string, unknown>;
  }
  MatchRoundConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'MatchRoundEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'MatchRound'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  MatchRoundEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'MatchRound'>, unknown>;
  }
  MatchSettings: {
    readonly defence: Lazy<Maybe<Defence>, unknown>;
    readonly publishTeams: Lazy<Maybe<boolean>, unknown>;
    readonly sentences: Lazy<Maybe<boolean>, unknown>;
    readonly target: Lazy<Maybe<number>, unknown>;
    readonly throws: Lazy<Maybe<number>, unknown>;
  }
  MatchVerification: {
    readonly commitments: Lazy<number, unknown>;
    readonly events: Lazy<number, unknown>;
    readonly holds: Lazy<boolean, unknown>;
    readonly problem: Lazy<Maybe<string>, unknown>;
  }
  MatchesImportPayload: {
    readonly addedCount: Lazy<number, unknown>;
    readonly guessedEncoding: Lazy<Maybe<string>, unknown>;
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly records: Lazy<ReadonlyArray<Awaitable<Of<'ImportedRecord'>>>, unknown>;
  }
  Meeting: {
    readonly agreedAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly calendarUrl: Lazy<Maybe<string>, unknown>;
    readonly came: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly closesAt: Lazy<number | string | Date, unknown>;
    readonly fairStart: Lazy<boolean, unknown>;
    readonly mayAskForTime: Lazy<boolean, unknown>;
    readonly missedFirstThrow: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly opensAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly proposal: Lazy<Maybe<Of<'TimeProposal'>>, unknown>;
    readonly timeRequest: Lazy<Maybe<Of<'TimeRequest'>>, unknown>;
    readonly wouldLose: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
  }
  Mention: {
    readonly after: Lazy<string, unknown>;
    readonly before: Lazy<string, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly kind: Lazy<MentionKind, unknown>;
    readonly name: Lazy<string, unknown>;
  }
  MentionConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'MentionEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Mention'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  MentionEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Mention'>, unknown>;
  }
  MentionsBlankPayload: {
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  Message: {
    readonly authorId: string;
    readonly id: Lazy<string, unknown>;
    readonly kind: Lazy<MessageKind, unknown>;
    readonly matchId: string;
    readonly place: Lazy<MessagePlace, unknown>;
    readonly recipientId: Maybe<string>;
    readonly round: Lazy<number, unknown>;
    readonly sentAt: Lazy<number | string | Date, unknown>;
    readonly text: Lazy<Maybe<string>, unknown>;
  }
  MessageConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'MessageEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Message'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  MessageEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Message'>, unknown>;
  }
  MessageReport: {
    readonly id: Lazy<string, unknown>;
    readonly messageId: string;
    readonly reason: Lazy<Maybe<string>, unknown>;
    readonly reportedAt: Lazy<number | string | Date, unknown>;
    readonly reporterId: string;
  }
  MessageReportConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'MessageReportEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'MessageReport'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  MessageReportEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'MessageReport'>, unknown>;
  }
  MessageSendPayload: {
    readonly messageId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly talkId: Maybe<string>;
  }
  ModerationPayload: {
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  Mutation: {
    readonly accountCreate: Lazy<Of<'SessionPayload'>, { readonly input: AccountCreateInput }>;
    readonly accountDelete: Lazy<Of<'ViewerPayload'>, { readonly input: AccountDeleteInput }>;
    readonly accountSuspend: Lazy<Of<'AdministrationPayload'>, { readonly input: AccountSuspendInput }>;
    readonly accountUnsuspend: Lazy<Of<'AdministrationPayload'>, { readonly input: AccountInput }>;
    readonly accountUpdate: Lazy<Of<'ViewerPayload'>, { readonly input: AccountUpdateInput }>;
    readonly administratorAdd: Lazy<Of<'AdministrationPayload'>, { readonly input: AccountInput }>;
    readonly administratorClaim: Lazy<Of<'AdministrationPayload'>, { readonly input: AdministratorClaimInput }>;
    readonly administratorRemove: Lazy<Of<'AdministrationPayload'>, { readonly input: AccountInput }>;
    readonly announcementDelete: Lazy<Of<'AnnouncementPayload'>, { readonly input: AnnouncementDeleteInput }>;
    readonly announcementPost: Lazy<Of<'AnnouncementPayload'>, { readonly input: AnnouncementPostInput }>;
    readonly announcementUpdate: Lazy<Of<'AnnouncementPayload'>, { readonly input: AnnouncementUpdateInput }>;
    readonly appealRaise: Lazy<Of<'MatchPayload'>, { readonly input: AppealRaiseInput }>;
    readonly appealRule: Lazy<Of<'MatchPayload'>, { readonly input: AppealRuleInput }>;
    readonly banLift: Lazy<Of<'LeaguePayload'>, { readonly input: BanLiftInput }>;
    readonly botsAdd: Lazy<Of<'BotsAddPayload'>, { readonly input: BotsAddInput }>;
    readonly challengeAnswer: Lazy<Of<'MatchPayload'>, { readonly input: ChallengeAnswerInput }>;
    readonly challengeRaise: Lazy<Of<'MatchPayload'>, { readonly input: ChallengeRaiseInput }>;
    readonly challengeRule: Lazy<Of<'MatchPayload'>, { readonly input: ChallengeRuleInput }>;
    readonly chatMute: Lazy<Of<'ModerationPayload'>, { readonly input: ChatMuteInput }>;
    readonly chatSend: Lazy<Of<'ChatSendPayload'>, { readonly input: ChatSendInput }>;
    readonly claimLinkCreate: Lazy<Of<'ClaimLinkPayload'>, { readonly input: PlayerInput }>;
    readonly deadHeatSettle: Lazy<Of<'StagePayload'>, { readonly input: DeadHeatSettleInput }>;
    readonly deadlineExtend: Lazy<Of<'MatchPayload'>, { readonly input: DeadlineExtendInput }>;
    readonly emailVerificationRequest: Lazy<Of<'ViewerPayload'>, { readonly input?: Maybe<EmailVerificationRequestInput> }>;
    readonly entrantAdd: Lazy<Of<'StagePayload'>, { readonly input: EntrantInput }>;
    readonly entrantLeave: Lazy<Of<'StagePayload'>, { readonly input: EntrantInput }>;
    readonly entrantReinstate: Lazy<Of<'StagePayload'>, { readonly input: EntrantInput }>;
    readonly entrantReturn: Lazy<Of<'StagePayload'>, { readonly input: EntrantInput }>;
    readonly entrantSubstitute: Lazy<Of<'StagePayload'>, { readonly input: EntrantSubstituteInput }>;
    readonly entrantWithdraw: Lazy<Of<'StagePayload'>, { readonly input: EntrantInput }>;
    readonly fixtureKeep: Lazy<Of<'FixturePayload'>, { readonly input: FixtureKeepInput }>;
    readonly fixtureMoreTimeAnswer: Lazy<Of<'FixturePayload'>, { readonly input: FixtureMoreTimeAnswerInput }>;
    readonly fixtureMoreTimeRequest: Lazy<Of<'FixturePayload'>, { readonly input: FixtureMoreTimeRequestInput }>;
    readonly fixtureMove: Lazy<Of<'FixturePayload'>, { readonly input: FixtureMoveInput }>;
    readonly fixtureReplay: Lazy<Of<'FixturePayload'>, { readonly input: FixtureReplayInput }>;
    readonly fixtureTimeAccept: Lazy<Of<'FixturePayload'>, { readonly input: FixtureTimeInput }>;
    readonly fixtureTimeDecline: Lazy<Of<'FixturePayload'>, { readonly input: FixtureTimeDeclineInput }>;
    readonly fixtureTimePropose: Lazy<Of<'FixturePayload'>, { readonly input: FixtureTimeInput }>;
    readonly founderAdd: Lazy<Of<'AdministrationPayload'>, { readonly input: AccountInput }>;
    readonly founderRemove: Lazy<Of<'AdministrationPayload'>, { readonly input: AccountInput }>;
    readonly guestCreate: Lazy<Of<'SessionPayload'>, { readonly input?: Maybe<GuestCreateInput> }>;
    readonly invitationAccept: Lazy<Of<'MailPreferencesPayload'>, { readonly input: InvitationAcceptInput }>;
    readonly invitationsSend: Lazy<Of<'InvitationsSendPayload'>, { readonly input: InvitationsSendInput }>;
    readonly inviteCodeRenew: Lazy<Of<'LeaguePayload'>, { readonly input: InviteCodeRenewInput }>;
    readonly joinRequestSend: Lazy<Of<'JoinRequestPayload'>, { readonly input: JoinRequestSendInput }>;
    readonly joinRequestWithdraw: Lazy<Of<'JoinRequestPayload'>, { readonly input: JoinRequestWithdrawInput }>;
    readonly joinRequestsApprove: Lazy<Of<'LeaguePayload'>, { readonly input: JoinRequestsApproveInput }>;
    readonly joinRequestsDecline: Lazy<Of<'LeaguePayload'>, { readonly input: JoinRequestsDeclineInput }>;
    readonly leagueArchive: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueInput }>;
    readonly leagueCreate: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueCreateInput }>;
    readonly leagueDelete: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueDeleteInput }>;
    readonly leagueHide: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueReasonInput }>;
    readonly leagueImport: Lazy<Of<'LeagueImportPayload'>, { readonly input: LeagueImportInput }>;
    readonly leagueJoin: Lazy<Of<'PlayerPayload'>, { readonly input: LeagueJoinInput }>;
    readonly leagueKeysRevoke: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueKeysRevokeInput }>;
    readonly leagueLogoUpdate: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueLogoUpdateInput }>;
    readonly leagueReopen: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueInput }>;
    readonly leagueRestore: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueInput }>;
    readonly leagueRulesUpdate: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueRulesUpdateInput }>;
    readonly leagueUnhide: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueInput }>;
    readonly leagueUpdate: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueUpdateInput }>;
    readonly leagueVisit: Lazy<Of<'LeaguePayload'>, { readonly input: LeagueReasonInput }>;
    readonly mailPreferencesUpdate: Lazy<Of<'MailPreferencesPayload'>, { readonly input: MailPreferencesUpdateInput }>;
    readonly matchConcede: Lazy<Of<'MatchPayload'>, { readonly input: MatchConcedeInput }>;
    readonly matchForfeit: Lazy<Of<'MatchPayload'>, { readonly input: MatchForfeitInput }>;
    readonly matchImport: Lazy<Of<'MatchImportPayload'>, { readonly input: MatchImportInput }>;
    readonly matchMoveOn: Lazy<Of<'MatchPayload'>, { readonly input: MatchMoveOnInput }>;
    readonly matchPause: Lazy<Of<'MatchPayload'>, { readonly input: MatchPauseInput }>;
    readonly matchReady: Lazy<Of<'MatchPayload'>, { readonly input: MatchReadyInput }>;
    readonly matchRematch: Lazy<Of<'OfferPayload'>, { readonly input: MatchRematchInput }>;
    readonly matchResume: Lazy<Of<'MatchPayload'>, { readonly input: MatchResumeInput }>;
    readonly matchStart: Lazy<Of<'MatchPayload'>, { readonly input: MatchStartInput }>;
    readonly matchTimeAccept: Lazy<Of<'MatchPayload'>, { readonly input: MatchTimeInput }>;
    readonly matchTimeDecline: Lazy<Of<'MatchPayload'>, { readonly input: MatchTimeDeclineInput }>;
    readonly matchTimePropose: Lazy<Of<'MatchPayload'>, { readonly input: MatchTimeInput }>;
    readonly matchUnready: Lazy<Of<'MatchPayload'>, { readonly input: MatchUnreadyInput }>;
    readonly matchVoid: Lazy<Of<'MatchPayload'>, { readonly input: MatchVoidInput }>;
    readonly matchesImport: Lazy<Of<'MatchesImportPayload'>, { readonly input: MatchesImportInput }>;
    readonly mentionsBlank: Lazy<Of<'MentionsBlankPayload'>, { readonly input: MentionsBlankInput }>;
    readonly messageModerate: Lazy<Of<'ModerationPayload'>, { readonly input: MessageModerateInput }>;
    readonly messageReport: Lazy<Of<'ModerationPayload'>, { readonly input: MessageReportInput }>;
    readonly messageSend: Lazy<Of<'MessageSendPayload'>, { readonly input: MessageSendInput }>;
    readonly moreTimeAnswer: Lazy<Of<'MatchPayload'>, { readonly input: MoreTimeAnswerInput }>;
    readonly moreTimeRequest: Lazy<Of<'MatchPayload'>, { readonly input: MoreTimeRequestInput }>;
    readonly notificationPreferencesUpdate: Lazy<Of<'NotificationPreferencesPayload'>, { readonly input: NotificationPreferencesUpdateInput }>;
    readonly notificationsMarkRead: Lazy<Of<'NotificationsMarkReadPayload'>, { readonly input: NotificationsMarkReadInput }>;
    readonly offerAccept: Lazy<Of<'OfferPayload'>, { readonly input: OfferInput }>;
    readonly offerCancel: Lazy<Of<'OfferPayload'>, { readonly input: OfferInput }>;
    readonly offerCreate: Lazy<Of<'OfferPayload'>, { readonly input: OfferCreateInput }>;
    readonly offerDecline: Lazy<Of<'OfferPayload'>, { readonly input: OfferInput }>;
    readonly offerSeatBot: Lazy<Of<'OfferPayload'>, { readonly input: OfferSeatBotInput }>;
    readonly offerStart: Lazy<Of<'OfferPayload'>, { readonly input: OfferInput }>;
    readonly organizerAdd: Lazy<Of<'LeaguePayload'>, { readonly input: PlayerInput }>;
    readonly organizerRemove: Lazy<Of<'LeaguePayload'>, { readonly input: OrganizerRemoveInput }>;
    readonly pairingsSwap: Lazy<Of<'StagePayload'>, { readonly input: PairingsSwapInput }>;
    readonly passwordReset: Lazy<Of<'SessionPayload'>, { readonly input: PasswordResetInput }>;
    readonly passwordResetRequest: Lazy<Of<'PasswordResetRequestPayload'>, { readonly input: PasswordResetRequestInput }>;
    readonly pastSeasonAdd: Lazy<Of<'PastSeasonPayload'>, { readonly input: PastSeasonAddInput }>;
    readonly pastSeasonDelete: Lazy<Of<'PastSeasonPayload'>, { readonly input: PastSeasonDeleteInput }>;
    readonly placementUpdate: Lazy<Of<'PlayerPayload'>, { readonly input: PlacementUpdateInput }>;
    readonly playerAdd: Lazy<Of<'PlayerPayload'>, { readonly input: PlayerAddInput }>;
    readonly playerClaim: Lazy<Of<'PlayerPayload'>, { readonly input: PlayerClaimInput }>;
    readonly playerErase: Lazy<Of<'PlayerErasePayload'>, { readonly input: PlayerEraseInput }>;
    readonly playerMute: Lazy<Of<'ModerationPayload'>, { readonly input: PlayerMuteInput }>;
    readonly playerNameReset: Lazy<Of<'AdministrationPayload'>, { readonly input: PlayerNameResetInput }>;
    readonly playerRemove: Lazy<Of<'PlayerPayload'>, { readonly input: PlayerRemoveInput }>;
    readonly playerRestore: Lazy<Of<'PlayerPayload'>, { readonly input: PlayerInput }>;
    readonly playerUpdate: Lazy<Of<'PlayerPayload'>, { readonly input: PlayerUpdateInput }>;
    readonly playersMerge: Lazy<Of<'PlayersMergePayload'>, { readonly input: PlayersMergeInput }>;
    readonly practiceStart: Lazy<Of<'MatchPayload'>, { readonly input: PracticeStartInput }>;
    readonly pushSubscriptionCreate: Lazy<Of<'PushSubscriptionPayload'>, { readonly input: PushSubscriptionCreateInput }>;
    readonly pushSubscriptionDelete: Lazy<Of<'PushSubscriptionPayload'>, { readonly input: PushSubscriptionDeleteInput }>;
    readonly recordCorrect: Lazy<Of<'MatchPayload'>, { readonly input: RecordCorrectInput }>;
    readonly refereeCall: Lazy<Of<'MatchPayload'>, { readonly input: VerdictInput }>;
    readonly reportSend: Lazy<Of<'AdministrationPayload'>, { readonly input: ReportSendInput }>;
    readonly reportSettle: Lazy<Of<'AdministrationPayload'>, { readonly input: ReportSettleInput }>;
    readonly resultConfirm: Lazy<Of<'ResultReportPayload'>, { readonly input: ResultReportInput }>;
    readonly resultCorrect: Lazy<Of<'MatchPayload'>, { readonly input: ResultCorrectInput }>;
    readonly resultDispute: Lazy<Of<'ResultReportPayload'>, { readonly input: ReportedMatchInput }>;
    readonly resultRecord: Lazy<Of<'MatchPayload'>, { readonly input: ResultRecordInput }>;
    readonly resultReport: Lazy<Of<'ResultReportPayload'>, { readonly input: ResultReportInput }>;
    readonly resultReportWithdraw: Lazy<Of<'ResultReportPayload'>, { readonly input: ReportedMatchInput }>;
    readonly resultsImport: Lazy<Of<'ResultsImportPayload'>, { readonly input: ResultsImportInput }>;
    readonly rosterImport: Lazy<Of<'RosterImportPayload'>, { readonly input: RosterImportInput }>;
    readonly rosterPlaceClaim: Lazy<Of<'PlayerPayload'>, { readonly input: PlayerInput }>;
    readonly roundClose: Lazy<Of<'MatchPayload'>, { readonly input: RoundCloseInput }>;
    readonly roundEnter: Lazy<Of<'MatchPayload'>, { readonly input: RoundEnterInput }>;
    readonly scorekeeperAdd: Lazy<Of<'LeaguePayload'>, { readonly input: PlayerInput }>;
    readonly scorekeeperRemove: Lazy<Of<'LeaguePayload'>, { readonly input: PlayerInput }>;
    readonly seasonClose: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonCloseInput }>;
    readonly seasonCopy: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonCopyInput }>;
    readonly seasonCreate: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonCreateInput }>;
    readonly seasonDelete: Lazy<Of<'LeaguePayload'>, { readonly input: SeasonInput }>;
    readonly seasonExtend: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonExtendInput }>;
    readonly seasonHide: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonInput }>;
    readonly seasonPause: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonPauseInput }>;
    readonly seasonRename: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonRenameInput }>;
    readonly seasonReopen: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonInput }>;
    readonly seasonResume: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonResumeInput }>;
    readonly seasonStart: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonStartInput }>;
    readonly seasonUnhide: Lazy<Of<'SeasonPayload'>, { readonly input: SeasonInput }>;
    readonly sessionCreate: Lazy<Of<'SessionPayload'>, { readonly input: SessionCreateInput }>;
    readonly sessionDelete: Lazy<Of<'ViewerPayload'>, { readonly input?: Maybe<SessionDeleteInput> }>;
    readonly sessionsEnd: Lazy<Of<'ViewerPayload'>, { readonly input?: Maybe<SessionsEndInput> }>;
    readonly signInLinkRequest: Lazy<Of<'SignInLinkRequestPayload'>, { readonly input: SignInLinkRequestInput }>;
    readonly signInLinkUse: Lazy<Of<'SessionPayload'>, { readonly input: SignInLinkUseInput }>;
    readonly signUpCheckIn: Lazy<Of<'SignUpPayload'>, { readonly input: SignUpCheckInInput }>;
    readonly signUpDraw: Lazy<Of<'SignUpPayload'>, { readonly input: SignUpDrawInput }>;
    readonly signUpDrawUndo: Lazy<Of<'SignUpPayload'>, { readonly input: SignUpDrawUndoInput }>;
    readonly signUpJoin: Lazy<Of<'SignUpPayload'>, { readonly input: SignUpEntryInput }>;
    readonly signUpLeave: Lazy<Of<'SignUpPayload'>, { readonly input: SignUpEntryInput }>;
    readonly signUpUpdate: Lazy<Of<'SignUpPayload'>, { readonly input: SignUpUpdateInput }>;
    readonly singleSignOnFinish: Lazy<Of<'SingleSignOnFinishPayload'>, { readonly input: SingleSignOnFinishInput }>;
    readonly singleSignOnStart: Lazy<Of<'SingleSignOnStartPayload'>, { readonly input?: Maybe<SingleSignOnStartInput> }>;
    readonly siteUpdate: Lazy<Of<'AdministrationPayload'>, { readonly input: SiteUpdateInput }>;
    readonly squadRename: Lazy<Of<'SeasonPayload'>, { readonly input: SquadRenameInput }>;
    readonly squadsUpdate: Lazy<Of<'SeasonPayload'>, { readonly input: SquadsUpdateInput }>;
    readonly stageCreate: Lazy<Of<'StagePayload'>, { readonly input: StageCreateInput }>;
    readonly stageDelete: Lazy<Of<'SeasonPayload'>, { readonly input: StageInput }>;
    readonly stageExtend: Lazy<Of<'StagePayload'>, { readonly input: StageExtendInput }>;
    readonly stageFinish: Lazy<Of<'StagePayload'>, { readonly input: StageInput }>;
    readonly stagePause: Lazy<Of<'StagePayload'>, { readonly input: StagePauseInput }>;
    readonly stageResume: Lazy<Of<'StagePayload'>, { readonly input: StageInput }>;
    readonly stageRoundsSet: Lazy<Of<'StagePayload'>, { readonly input: StageRoundsSetInput }>;
    readonly stageStart: Lazy<Of<'StagePayload'>, { readonly input: StageInput }>;
    readonly stageTablesSet: Lazy<Of<'StagePayload'>, { readonly input: StageTablesSetInput }>;
    readonly stageUpdate: Lazy<Of<'StagePayload'>, { readonly input: StageUpdateInput }>;
    readonly teamAppointWhip: Lazy<Of<'TeamPayload'>, { readonly input: TeamMemberInput }>;
    readonly teamCall: Lazy<Of<'TeamPayload'>, { readonly input: TeamCallInput }>;
    readonly teamFound: Lazy<Of<'TeamPayload'>, { readonly input: TeamFoundInput }>;
    readonly teamInvite: Lazy<Of<'TeamPayload'>, { readonly input: TeamInviteInput }>;
    readonly teamJoin: Lazy<Of<'TeamPayload'>, { readonly input: TeamInput }>;
    readonly teamLeave: Lazy<Of<'TeamPayload'>, { readonly input: TeamInput }>;
    readonly teamPledge: Lazy<Of<'TeamPayload'>, { readonly input: TeamPledgeInput }>;
    readonly teamThrowOut: Lazy<Of<'TeamPayload'>, { readonly input: TeamMemberInput }>;
    readonly throwLinkSubmit: Lazy<Of<'ThrowLinkSubmitPayload'>, { readonly input: ThrowLinkSubmitInput }>;
    readonly throwSubmit: Lazy<Of<'ThrowSubmitPayload'>, { readonly input: ThrowSubmitInput }>;
    readonly tokenCreate: Lazy<Of<'TokenCreatePayload'>, { readonly input: TokenCreateInput }>;
    readonly tokenRevoke: Lazy<Of<'ViewerPayload'>, { readonly input: TokenRevokeInput }>;
    readonly tournamentCreate: Lazy<Of<'SignUpPayload'>, { readonly input: TournamentCreateInput }>;
    readonly unjoinedRuleSet: Lazy<Of<'StagePayload'>, { readonly input: UnjoinedRuleSetInput }>;
    readonly verdictAccept: Lazy<Of<'MatchPayload'>, { readonly input: VerdictInput }>;
    readonly walkInJoin: Lazy<Of<'WalkInJoinPayload'>, { readonly input: WalkInJoinInput }>;
    readonly webhookCreate: Lazy<Of<'WebhookSecretPayload'>, { readonly input: WebhookCreateInput }>;
    readonly webhookDelete: Lazy<Of<'LeaguePayload'>, { readonly input: WebhookDeleteInput }>;
    readonly webhookDeliveryResend: Lazy<Of<'WebhookDeliveryPayload'>, { readonly input: WebhookDeliveryInput }>;
    readonly webhookDeliverySkip: Lazy<Of<'WebhookDeliveryPayload'>, { readonly input: WebhookDeliveryInput }>;
    readonly webhookSecretRotate: Lazy<Of<'WebhookSecretPayload'>, { readonly input: WebhookSecretRotateInput }>;
    readonly webhookTest: Lazy<Of<'WebhookDeliveryPayload'>, { readonly input: WebhookTestInput }>;
    readonly webhookUpdate: Lazy<Of<'WebhookPayload'>, { readonly input: WebhookUpdateInput }>;
    readonly wordListUpdate: Lazy<Of<'WordListPayload'>, { readonly input: WordListUpdateInput }>;
  }
  Notification: {
    readonly body: Lazy<string, unknown>;
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly kind: Lazy<string, unknown>;
    readonly matchId: Lazy<Maybe<string>, unknown>;
    readonly read: Lazy<boolean, unknown>;
    readonly title: Lazy<string, unknown>;
    readonly urgent: Lazy<boolean, unknown>;
    readonly url: Lazy<string, unknown>;
  }
  NotificationConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'NotificationEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Notification'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  NotificationEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Notification'>, unknown>;
  }
  NotificationPreferences: {
    readonly channels: Lazy<ReadonlyArray<Awaitable<Of<'ChannelPreferences'>>>, unknown>;
    readonly digestAt: Lazy<Maybe<string>, unknown>;
    readonly quietHours: Lazy<Maybe<Of<'QuietHours'>>, unknown>;
    readonly timeZone: Lazy<Maybe<string>, unknown>;
  }
  NotificationPreferencesPayload: {
    readonly preferences: Lazy<Maybe<Of<'NotificationPreferences'>>, unknown>;
  }
  NotificationsMarkReadPayload: {
    readonly viewerId: Maybe<string>;
  }
  OfferPayload: {
    readonly offerId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  Organizer: {
    readonly id: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly playerId: Maybe<string>;
  }
  PageInfo: {
    readonly endCursor: Lazy<Maybe<string>, unknown>;
    readonly hasNextPage: Lazy<boolean, unknown>;
    readonly hasPreviousPage: Lazy<boolean, unknown>;
    readonly startCursor: Lazy<Maybe<string>, unknown>;
  }
  PasswordResetRequestPayload: {
  }
  PastChances: {
    readonly at: Lazy<number | string | Date, unknown>;
    readonly chances: Lazy<Of<'Chances'>, unknown>;
    readonly round: Lazy<number, unknown>;
  }
  PastSeason: {
    readonly championIds: ReadonlyArray<string>;
    readonly id: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly year: Lazy<number, unknown>;
  }
  PastSeasonConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'PastSeasonEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'PastSeason'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  PastSeasonEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'PastSeason'>, unknown>;
  }
  PastSeasonPayload: {
    readonly pastSeasonId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  PersonalToken: {
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly scopes: Lazy<ReadonlyArray<Awaitable<TokenScope>>, unknown>;
  }
  Placement: {
    readonly division: Lazy<Maybe<string>, unknown>;
    readonly seed: Lazy<Maybe<number>, unknown>;
    readonly squad: Lazy<Maybe<string>, unknown>;
  }
  Player: {
    readonly calendarUrl: Lazy<string, unknown>;
    readonly claimed: Lazy<boolean, unknown>;
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly email: Lazy<Maybe<string>, unknown>;
    readonly erased: Lazy<boolean, unknown>;
    readonly fixtures: Lazy<Of<'FixtureConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly finished?: Maybe<boolean>; readonly first?: Maybe<number>; readonly last?: Maybe<number> }>;
    readonly habits: Lazy<Of<'Habits'>, { readonly game: Game }>;
    readonly headToHead: Lazy<Of<'HeadToHeadConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly game?: Maybe<Game>; readonly opponentId?: Maybe<string> }>;
    readonly honours: Lazy<Of<'HonourConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly houseBot: Lazy<Maybe<Of<'HouseBot'>>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly isViewer: Lazy<boolean, unknown>;
    readonly kind: Lazy<PlayerKind, unknown>;
    readonly leagueId: string;
    readonly mailStatus: Lazy<Maybe<MailStatus>, unknown>;
    readonly matches: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<number>; readonly first?: Maybe<number>; readonly game?: Maybe<Game>; readonly opponentId?: Maybe<string>; readonly orderBy: MatchOrder; readonly rated?: Maybe<boolean>; readonly since?: Maybe<number>; readonly status?: Maybe<MatchStatus>; readonly updatedSince?: Maybe<number> }>;
    readonly name: Lazy<string, unknown>;
    readonly placement: Lazy<Maybe<Of<'Placement'>>, unknown>;
    readonly rating: Lazy<Maybe<Of<'Rating'>>, { readonly asOf?: Maybe<number>; readonly game: Game }>;
    readonly ratings: Lazy<ReadonlyArray<Awaitable<Of<'Rating'>>>, unknown>;
    readonly removed: Lazy<boolean, unknown>;
    readonly updatedAt: Lazy<number | string | Date, unknown>;
    readonly url: Lazy<string, unknown>;
    readonly walkIn: Lazy<boolean, unknown>;
  }
  PlayerConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'PlayerEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  PlayerEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Player'>, unknown>;
  }
  PlayerErasePayload: {
    readonly playerId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  PlayerPayload: {
    readonly playerId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  PlayersMergePayload: {
    readonly playerId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  Predictability: {
    readonly called: Lazy<number, unknown>;
    readonly habits: Lazy<ReadonlyArray<Awaitable<Of<'Habit'>>>, unknown>;
    readonly share: Lazy<number, unknown>;
    readonly throws: Lazy<number, unknown>;
    readonly verdict: Lazy<PredictabilityVerdict, unknown>;
  }
  PreviewRound: {
    readonly byeIds: ReadonlyArray<string>;
    readonly closesAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly number: Lazy<number, unknown>;
    readonly opensAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly pairs: Lazy<ReadonlyArray<Awaitable<ReadonlyArray<Awaitable<Of<'Player'>>>>>, unknown>;
  }
  Proposal: {
    readonly basis: Lazy<RulingBasis, unknown>;
    readonly stands: Lazy<boolean, unknown>;
  }
  PushSubscriptionPayload: {
  }
  Puzzle: {
    readonly day: Lazy<string, unknown>;
    readonly fragment: Lazy<string, unknown>;
    readonly letters: Lazy<ReadonlyArray<Awaitable<Of<'PuzzleLetter'>>>, unknown>;
    readonly line: Lazy<string, unknown>;
    readonly opponentFragment: Lazy<string, unknown>;
    readonly opponentHands: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly opponentLine: Lazy<string, unknown>;
    readonly opponentWord: Lazy<string, unknown>;
    readonly pointsNeeded: Lazy<number, unknown>;
    readonly word: Lazy<string, unknown>;
  }
  PuzzleLetter: {
    readonly letter: Lazy<string, unknown>;
    readonly outcome: Lazy<PuzzleOutcome, unknown>;
  }
  Qualification: {
    readonly count: Lazy<number, unknown>;
    readonly stageIds: ReadonlyArray<string>;
  }
  Query: {
    readonly administration: Lazy<Maybe<Of<'Administration'>>, unknown>;
    readonly administratorLinkWorks: Lazy<boolean, { readonly token: string }>;
    readonly announcement: Lazy<Maybe<Of<'Announcement'>>, { readonly id: string }>;
    readonly correctionPreview: Lazy<Of<'CorrectionPreview'>, { readonly input: CorrectionPreviewInput }>;
    readonly dailyPuzzle: Lazy<Of<'Puzzle'>, { readonly day?: Maybe<string> }>;
    readonly entrantPreview: Lazy<Of<'EntrantPreview'>, { readonly input: EntrantPreviewInput }>;
    readonly fixture: Lazy<Maybe<Of<'Fixture'>>, { readonly id: string }>;
    readonly invitation: Lazy<Maybe<Of<'Invitation'>>, { readonly code: string }>;
    readonly league: Lazy<Maybe<Of<'League'>>, { readonly id?: Maybe<string>; readonly slug?: Maybe<string> }>;
    readonly leagues: Lazy<Of<'LeagueConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly search?: Maybe<string> }>;
    readonly mailPreferences: Lazy<Maybe<Of<'MailPreferences'>>, { readonly token?: Maybe<string> }>;
    readonly mailService: Lazy<Of<'MailService'>, unknown>;
    readonly match: Lazy<Maybe<Of<'Match'>>, { readonly id: string }>;
    readonly matchOffer: Lazy<Maybe<Of<'MatchOffer'>>, { readonly id: string }>;
    readonly matchVerification: Lazy<Maybe<Of<'MatchVerification'>>, { readonly ifFinished: boolean; readonly matchId: string }>;
    readonly membersOnly: Lazy<boolean, unknown>;
    readonly node: Lazy<Maybe<object>, { readonly id: string }>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Maybe<object>>>, { readonly ids: ReadonlyArray<string> }>;
    readonly notificationPreferences: Lazy<Maybe<Of<'NotificationPreferences'>>, unknown>;
    readonly player: Lazy<Maybe<Of<'Player'>>, { readonly id: string }>;
    readonly practiceLeague: Lazy<Maybe<Of<'League'>>, unknown>;
    readonly pushPublicKey: Lazy<string, unknown>;
    readonly resetLinkWorks: Lazy<boolean, { readonly token: string }>;
    readonly season: Lazy<Maybe<Of<'Season'>>, { readonly id: string }>;
    readonly seasonCopyPreview: Lazy<Of<'SeasonCopyPreview'>, { readonly input: SeasonCopyPreviewInput }>;
    readonly signInLink: Lazy<Maybe<Of<'SignInLink'>>, { readonly token: string }>;
    readonly signInMethods: Lazy<Of<'SignInMethods'>, unknown>;
    readonly signUpByInvitation: Lazy<boolean, unknown>;
    readonly site: Lazy<Of<'Site'>, unknown>;
    readonly stage: Lazy<Maybe<Of<'Stage'>>, { readonly id: string }>;
    readonly stagePreview: Lazy<Of<'StagePreview'>, { readonly input: StagePreviewInput }>;
    readonly throwLink: Lazy<Maybe<Of<'ThrowLink'>>, { readonly token: string }>;
    readonly viewer: Lazy<Maybe<Of<'Viewer'>>, unknown>;
    readonly viewerIsGuest: Lazy<boolean, unknown>;
    readonly walkInsAllowed: Lazy<boolean, unknown>;
    readonly webhookEventTypes: Lazy<ReadonlyArray<Awaitable<Of<'WebhookEventType'>>>, unknown>;
    readonly workingClaimLinks: Lazy<ReadonlyArray<Awaitable<string>>, { readonly tokens: ReadonlyArray<string> }>;
  }
  QuietHours: {
    readonly from: Lazy<string, unknown>;
    readonly until: Lazy<string, unknown>;
  }
  Race: {
    readonly contender: Lazy<Maybe<Of<'Contender'>>, { readonly playerId: string }>;
    readonly contenders: Lazy<Of<'ContenderConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly method: Lazy<RaceMethod, unknown>;
    readonly openFixtures: Lazy<Of<'FixtureConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly playoffId: Maybe<string>;
    readonly promoted: Lazy<number, unknown>;
    readonly relegated: Lazy<number, unknown>;
    readonly runs: Lazy<Maybe<number>, unknown>;
    readonly whatIf: Lazy<Of<'Race'>, { readonly results: ReadonlyArray<SupposedResultInput> }>;
  }
  RatedRecord: {
    readonly at: Lazy<number | string | Date, unknown>;
    readonly kind: Lazy<RatedRecordKind, unknown>;
    readonly matchId: string;
    readonly playerId: string;
    readonly value: Lazy<number, unknown>;
  }
  Rating: {
    readonly deviation: Lazy<Maybe<number>, unknown>;
    readonly draws: Lazy<number, unknown>;
    readonly exact: Lazy<Maybe<string>, unknown>;
    readonly game: Lazy<Game, unknown>;
    readonly history: Lazy<Of<'RatingChangeConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number>; readonly newestFirst: boolean }>;
    readonly historyCsvUrl: Lazy<string, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly lastChange: Lazy<number, unknown>;
    readonly lastPlayedAt: Lazy<number | string | Date, unknown>;
    readonly losses: Lazy<number, unknown>;
    readonly played: Lazy<number, unknown>;
    readonly playerId: string;
    readonly provisional: Lazy<boolean, unknown>;
    readonly rank: Lazy<number, unknown>;
    readonly streak: Lazy<Of<'Streak'>, unknown>;
    readonly value: Lazy<number, unknown>;
    readonly volatility: Lazy<Maybe<number>, unknown>;
    readonly wins: Lazy<number, unknown>;
  }
  RatingChange: {
    readonly at: Lazy<number | string | Date, unknown>;
    readonly change: Lazy<number, unknown>;
    readonly deviation: Lazy<Maybe<number>, unknown>;
    readonly exact: Lazy<Maybe<string>, unknown>;
    readonly exactChange: Lazy<Maybe<string>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly matchId: string;
    readonly playerId: string;
    readonly provisional: Lazy<boolean, unknown>;
    readonly result: Lazy<Maybe<SeatResult>, unknown>;
    readonly value: Lazy<number, unknown>;
  }
  RatingChangeConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'RatingChangeEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'RatingChange'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  RatingChangeEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'RatingChange'>, unknown>;
  }
  RatingConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'RatingEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Rating'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  RatingEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Rating'>, unknown>;
  }
  RatingShift: {
    readonly after: Lazy<Maybe<number>, unknown>;
    readonly before: Lazy<Maybe<number>, unknown>;
    readonly game: Lazy<Game, unknown>;
    readonly playerId: string;
  }
  Report: {
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly leagueId: string;
    readonly playerAccountId: Maybe<string>;
    readonly playerId: Lazy<Maybe<string>, unknown>;
    readonly playerName: Lazy<Maybe<string>, unknown>;
    readonly reason: Lazy<string, unknown>;
    readonly accountId: Maybe<string>;
    readonly settledAt: Lazy<Maybe<number | string | Date>, unknown>;
  }
  ReportConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'ReportEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Report'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  ReportEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Report'>, unknown>;
  }
  ResultClaim: {
    readonly playerId: string;
    readonly scores: Lazy<ReadonlyArray<Awaitable<Of<'ClaimedScore'>>>, unknown>;
  }
  ResultName: {
    readonly ambiguous: Lazy<boolean, unknown>;
    readonly isNew: Lazy<boolean, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly playerId: Maybe<string>;
    readonly rowCount: Lazy<number, unknown>;
    readonly suggestions: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
  }
  ResultProblem: {
    readonly message: Lazy<string, unknown>;
    readonly row: Lazy<number, unknown>;
  }
  ResultReport: {
    readonly claims: Lazy<ReadonlyArray<Awaitable<Of<'ResultClaim'>>>, unknown>;
    readonly confirmsAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly status: Lazy<ResultReportStatus, unknown>;
  }
  ResultReportPayload: {
    readonly matchId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  ResultSample: {
    readonly day: Lazy<Maybe<string>, unknown>;
    readonly ending: Lazy<MatchEnding, unknown>;
    readonly names: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly points: Lazy<ReadonlyArray<Awaitable<number>>, unknown>;
    readonly row: Lazy<number, unknown>;
  }
  ResultsImportPayload: {
    readonly addedCount: Lazy<number, unknown>;
    readonly duplicateCount: Lazy<number, unknown>;
    readonly firstDay: Lazy<Maybe<string>, unknown>;
    readonly guessedEncoding: Lazy<Maybe<string>, unknown>;
    readonly lastDay: Lazy<Maybe<string>, unknown>;
    readonly names: Lazy<ReadonlyArray<Awaitable<Of<'ResultName'>>>, unknown>;
    readonly newPlayerCount: Lazy<number, unknown>;
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly problems: Lazy<ReadonlyArray<Awaitable<Of<'ResultProblem'>>>, unknown>;
    readonly sample: Lazy<ReadonlyArray<Awaitable<Of<'ResultSample'>>>, unknown>;
    readonly sheet: Lazy<Maybe<string>, unknown>;
    readonly sheets: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly warnings: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
  }
  ReviewStep: {
    readonly choice: Lazy<string, unknown>;
    readonly fragment: Lazy<string, unknown>;
    readonly openHands: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly openLetters: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly round: Lazy<number, unknown>;
    readonly sound: Lazy<boolean, unknown>;
  }
  RosterColumn: {
    readonly field: Lazy<Maybe<RosterField>, unknown>;
    readonly guessed: Lazy<boolean, unknown>;
    readonly header: Lazy<Maybe<string>, unknown>;
    readonly number: Lazy<number, unknown>;
  }
  RosterImportPayload: {
    readonly addedCount: Lazy<number, unknown>;
    readonly columns: Lazy<ReadonlyArray<Awaitable<Of<'RosterColumn'>>>, unknown>;
    readonly guessedEncoding: Lazy<Maybe<string>, unknown>;
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly rows: Lazy<ReadonlyArray<Awaitable<Of<'RosterRow'>>>, unknown>;
    readonly sheet: Lazy<Maybe<string>, unknown>;
    readonly sheets: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly updatedCount: Lazy<number, unknown>;
    readonly warnings: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
  }
  RosterPlace: {
    readonly leagueName: Lazy<string, unknown>;
    readonly leagueSlug: Lazy<string, unknown>;
    readonly playerId: Lazy<string, unknown>;
    readonly playerName: Lazy<string, unknown>;
  }
  RosterRow: {
    readonly duplicateOf: Lazy<Maybe<number>, unknown>;
    readonly email: Lazy<Maybe<string>, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly note: Lazy<Maybe<string>, unknown>;
    readonly number: Lazy<number, unknown>;
    readonly placement: Lazy<Of<'Placement'>, unknown>;
    readonly playerId: Maybe<string>;
    readonly status: Lazy<RosterRowStatus, unknown>;
  }
  RoundRank: {
    readonly rank: Lazy<number, unknown>;
    readonly round: Lazy<number, unknown>;
  }
  RoundRule: {
    readonly bestOf: Lazy<Maybe<number>, unknown>;
    readonly fromRound: Lazy<number, unknown>;
    readonly target: Lazy<Maybe<number>, unknown>;
  }
  Score: {
    readonly playerId: string;
    readonly points: Lazy<number, unknown>;
  }
  Season: {
    readonly calendarUrl: Lazy<string, unknown>;
    readonly champions: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly closedAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly deadHeats: Lazy<ReadonlyArray<Awaitable<Of<'DeadHeat'>>>, unknown>;
    readonly decidingStageId: Maybe<string>;
    readonly hidden: Lazy<boolean, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly leaders: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly leagueId: string;
    readonly matches: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly orderBy: MatchOrder; readonly playerId?: Maybe<string>; readonly status?: Maybe<MatchStatus>; readonly updatedSince?: Maybe<number> }>;
    readonly name: Lazy<string, unknown>;
    readonly podium: Lazy<ReadonlyArray<Awaitable<Of<'Honour'>>>, unknown>;
    readonly race: Lazy<Maybe<Of<'SeasonRace'>>, unknown>;
    readonly signUp: Lazy<Maybe<Of<'SignUp'>>, unknown>;
    readonly squadRules: Lazy<Of<'SquadRules'>, unknown>;
    readonly squadStandings: Lazy<ReadonlyArray<Awaitable<Of<'SquadStanding'>>>, { readonly asOf?: Maybe<number> }>;
    readonly squads: Lazy<ReadonlyArray<Awaitable<Of<'Squad'>>>, unknown>;
    readonly stages: Lazy<ReadonlyArray<Awaitable<Of<'Stage'>>>, unknown>;
    readonly standing: Lazy<Maybe<Of<'SeasonStanding'>>, { readonly playerId: string }>;
    readonly standings: Lazy<Of<'SeasonStandingConnection'>, { readonly after?: Maybe<string>; readonly asOf?: Maybe<number>; readonly first?: Maybe<number> }>;
    readonly standingsCsvUrl: Lazy<string, unknown>;
    readonly tournament: Lazy<boolean, unknown>;
    readonly updatedAt: Lazy<number | string | Date, unknown>;
    readonly url: Lazy<string, unknown>;
  }
  SeasonAlert: {
    readonly fixtureId: Maybe<string>;
    readonly kind: Lazy<SeasonAlertKind, unknown>;
    readonly message: Lazy<string, unknown>;
    readonly seasonId: string;
    readonly stageId: Maybe<string>;
  }
  SeasonAlertConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'SeasonAlertEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'SeasonAlert'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  SeasonAlertEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'SeasonAlert'>, unknown>;
  }
  SeasonChances: {
    readonly first: Lazy<number, unknown>;
  }
  SeasonConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'SeasonEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Season'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  SeasonContender: {
    readonly chances: Lazy<Of<'SeasonChances'>, unknown>;
    readonly playerId: string;
  }
  SeasonContenderConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'SeasonContenderEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'SeasonContender'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  SeasonContenderEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'SeasonContender'>, unknown>;
  }
  SeasonCopyPreview: {
    readonly deadHeats: Lazy<ReadonlyArray<Awaitable<Of<'DeadHeat'>>>, unknown>;
    readonly stages: Lazy<ReadonlyArray<Awaitable<Of<'StageCopy'>>>, unknown>;
    readonly userErrors: Lazy<ReadonlyArray<Awaitable<Of<'UserError'>>>, unknown>;
  }
  SeasonEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Season'>, unknown>;
  }
  SeasonPayload: {
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly seasonId: Maybe<string>;
  }
  SeasonRace: {
    readonly contender: Lazy<Maybe<Of<'SeasonContender'>>, { readonly playerId: string }>;
    readonly contenders: Lazy<Of<'SeasonContenderConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly method: Lazy<SeasonRaceMethod, unknown>;
    readonly runs: Lazy<Maybe<number>, unknown>;
    readonly unreadyStageId: Maybe<string>;
  }
  SeasonStanding: {
    readonly chances: Lazy<Maybe<Of<'SeasonChances'>>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly movement: Lazy<number, unknown>;
    readonly playerId: string;
    readonly points: Lazy<number, unknown>;
    readonly rank: Lazy<number, unknown>;
    readonly shares: Lazy<ReadonlyArray<Awaitable<Of<'StageShare'>>>, unknown>;
  }
  SeasonStandingConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'SeasonStandingEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'SeasonStanding'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  SeasonStandingEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'SeasonStanding'>, unknown>;
  }
  Seat: {
    readonly analysis: Lazy<Maybe<Of<'SeatAnalysis'>>, unknown>;
    readonly anteChange: Lazy<Maybe<string>, unknown>;
    readonly challengeable: Lazy<Maybe<string>, unknown>;
    readonly choices: Lazy<ReadonlyArray<Awaitable<Maybe<string>>>, unknown>;
    readonly conceded: Lazy<boolean, unknown>;
    readonly eliminatedIn: Lazy<Maybe<number>, unknown>;
    readonly eliminationCause: Lazy<Maybe<EliminationCause>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly playerId: string;
    readonly points: Lazy<Maybe<number>, unknown>;
    readonly predictability: Lazy<Maybe<Of<'Predictability'>>, unknown>;
    readonly readyUntil: Lazy<Maybe<number | string | Date>, unknown>;
    readonly result: Lazy<Maybe<SeatResult>, unknown>;
    readonly review: Lazy<Maybe<Of<'TextReview'>>, unknown>;
    readonly sealedThrow: Lazy<Maybe<Of<'Throw'>>, unknown>;
    readonly text: Lazy<Maybe<string>, unknown>;
    readonly toMove: Lazy<boolean, unknown>;
  }
  SeatAnalysis: {
    readonly chances: Lazy<ReadonlyArray<Awaitable<number>>, unknown>;
    readonly missedChallenges: Lazy<ReadonlyArray<Awaitable<number>>, unknown>;
    readonly throws: Lazy<ReadonlyArray<Awaitable<Of<'ThrowAnalysis'>>>, unknown>;
  }
  SeatConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'SeatEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Seat'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  SeatEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Seat'>, unknown>;
  }
  SeedingChange: {
    readonly afterIds: ReadonlyArray<string>;
    readonly automatic: Lazy<boolean, unknown>;
    readonly beforeIds: ReadonlyArray<string>;
    readonly stageId: string;
  }
  SelfReport: {
    readonly confirmMinutes: Lazy<number, unknown>;
  }
  Session: {
    readonly current: Lazy<boolean, unknown>;
    readonly device: Lazy<Maybe<string>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly signedInAt: Lazy<number | string | Date, unknown>;
  }
  SessionPayload: {
    readonly token: Lazy<Maybe<string>, unknown>;
    readonly viewerId: Maybe<string>;
  }
  SignInLink: {
    readonly email: Lazy<string, unknown>;
    readonly hasPassword: Lazy<boolean, unknown>;
    readonly next: Lazy<Maybe<string>, unknown>;
    readonly takesOver: Lazy<boolean, unknown>;
  }
  SignInLinkRequestPayload: {
  }
  SignInMethods: {
    readonly mailedLink: Lazy<boolean, unknown>;
    readonly password: Lazy<boolean, unknown>;
    readonly singleSignOn: Lazy<Maybe<string>, unknown>;
  }
  SignUp: {
    readonly cap: Lazy<Maybe<number>, unknown>;
    readonly checkInOpensAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly checkedInCount: Lazy<number, unknown>;
    readonly closesAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly entries: Lazy<Of<'SignUpEntryConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly entry: Lazy<Maybe<Of<'SignUpEntry'>>, { readonly playerId: string }>;
    readonly inviteUrl: Lazy<Maybe<string>, unknown>;
    readonly opensAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly placedCount: Lazy<number, unknown>;
    readonly seasonId: string;
    readonly seeding: Lazy<Maybe<SeedingMethod>, unknown>;
    readonly status: Lazy<SignUpStatus, unknown>;
    readonly url: Lazy<string, unknown>;
    readonly waitingCount: Lazy<number, unknown>;
  }
  SignUpConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'SignUpEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'SignUp'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  SignUpEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'SignUp'>, unknown>;
  }
  SignUpEntry: {
    readonly checkedIn: Lazy<boolean, unknown>;
    readonly drawn: Lazy<Maybe<boolean>, unknown>;
    readonly playerId: string;
    readonly waitingPosition: Lazy<Maybe<number>, unknown>;
  }
  SignUpEntryConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'SignUpEntryEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'SignUpEntry'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  SignUpEntryEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'SignUpEntry'>, unknown>;
  }
  SignUpPayload: {
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly seasonId: Maybe<string>;
  }
  SingleSignOnFinishPayload: {
    readonly linkToken: Lazy<Maybe<string>, unknown>;
    readonly token: Lazy<Maybe<string>, unknown>;
    readonly viewerId: Maybe<string>;
  }
  SingleSignOnStartPayload: {
    readonly secret: Lazy<Maybe<string>, unknown>;
    readonly url: Lazy<Maybe<string>, unknown>;
  }
  Site: {
    readonly contact: Lazy<Maybe<string>, unknown>;
    readonly founding: Lazy<Founding, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly privacy: Lazy<Maybe<string>, unknown>;
    readonly terms: Lazy<Maybe<string>, unknown>;
  }
  Squad: {
    readonly id: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly players: Lazy<Of<'PlayerConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
  }
  SquadRules: {
    readonly best: Lazy<number, unknown>;
    readonly keepApart: Lazy<boolean, unknown>;
  }
  SquadScorer: {
    readonly playerId: string;
    readonly points: Lazy<number, unknown>;
  }
  SquadStanding: {
    readonly playerCount: Lazy<number, unknown>;
    readonly points: Lazy<number, unknown>;
    readonly rank: Lazy<number, unknown>;
    readonly scorers: Lazy<ReadonlyArray<Awaitable<Of<'SquadScorer'>>>, unknown>;
    readonly squad: Lazy<Of<'Squad'>, unknown>;
  }
  Stage: {
    readonly advancing: Lazy<Maybe<number>, unknown>;
    readonly awaited: Lazy<Of<'PlayerConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly bestOf: Lazy<number, unknown>;
    readonly bracket: Lazy<ReadonlyArray<Awaitable<Of<'StageRound'>>>, { readonly depth: number }>;
    readonly calendar: Lazy<Maybe<Of<'StageCalendar'>>, unknown>;
    readonly currentRound: Lazy<Maybe<Of<'StageRound'>>, unknown>;
    readonly double: Lazy<boolean, unknown>;
    readonly endedEarly: Lazy<boolean, unknown>;
    readonly entrantCount: Lazy<number, unknown>;
    readonly entrants: Lazy<Of<'EntrantConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly finalReset: Lazy<boolean, unknown>;
    readonly fixtures: Lazy<Of<'FixtureConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly finished?: Maybe<boolean>; readonly first?: Maybe<number>; readonly last?: Maybe<number>; readonly playerId?: Maybe<string>; readonly status?: Maybe<FixtureStatus> }>;
    readonly format: Lazy<StageFormat, unknown>;
    readonly game: Lazy<Game, unknown>;
    readonly heatSize: Lazy<Maybe<number>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly leaders: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly matches: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly orderBy: MatchOrder; readonly playerId?: Maybe<string>; readonly status?: Maybe<MatchStatus>; readonly updatedSince?: Maybe<number> }>;
    readonly name: Lazy<string, unknown>;
    readonly pausedUntil: Lazy<Maybe<number | string | Date>, unknown>;
    readonly play: Lazy<Of<'StagePlay'>, unknown>;
    readonly qualification: Lazy<Maybe<Of<'Qualification'>>, unknown>;
    readonly race: Lazy<Maybe<Of<'Race'>>, { readonly exchange?: Maybe<number> }>;
    readonly round: Lazy<Maybe<Of<'StageRound'>>, { readonly number: number }>;
    readonly roundCount: Lazy<number, unknown>;
    readonly roundRules: Lazy<ReadonlyArray<Awaitable<Of<'RoundRule'>>>, unknown>;
    readonly rounds: Lazy<Of<'StageRoundConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number> }>;
    readonly seasonId: string;
    readonly squadStandings: Lazy<ReadonlyArray<Awaitable<Of<'SquadStanding'>>>, { readonly asOf?: Maybe<number> }>;
    readonly standing: Lazy<Maybe<Of<'Standing'>>, { readonly playerId: string }>;
    readonly standings: Lazy<Of<'StandingConnection'>, { readonly after?: Maybe<string>; readonly asOf?: Maybe<number>; readonly first?: Maybe<number> }>;
    readonly standingsCsvUrl: Lazy<string, unknown>;
    readonly status: Lazy<StageStatus, unknown>;
    readonly tableCount: Lazy<Maybe<number>, unknown>;
    readonly thirdPlace: Lazy<boolean, unknown>;
    readonly tieBreaks: Lazy<ReadonlyArray<Awaitable<TieBreak>>, unknown>;
    readonly updatedAt: Lazy<number | string | Date, unknown>;
    readonly url: Lazy<string, unknown>;
    readonly waitForRound: Lazy<boolean, unknown>;
    readonly weight: Lazy<number, unknown>;
  }
  StageCalendar: {
    readonly holidays: Lazy<ReadonlyArray<Awaitable<Of<'Holiday'>>>, unknown>;
    readonly roundDays: Lazy<number, unknown>;
    readonly startDate: Lazy<string, unknown>;
    readonly startTime: Lazy<string, unknown>;
    readonly timeZone: Lazy<string, unknown>;
  }
  StageCopy: {
    readonly entrantCount: Lazy<number, unknown>;
    readonly fromId: string;
    readonly joiningIds: ReadonlyArray<string>;
    readonly leavingIds: ReadonlyArray<string>;
  }
  StagePayload: {
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly stageId: Maybe<string>;
  }
  StagePlay: {
    readonly closeEarly: Lazy<Maybe<boolean>, unknown>;
    readonly rated: Lazy<boolean, unknown>;
    readonly ratedWithBots: Lazy<boolean, unknown>;
    readonly scorekeeper: Lazy<boolean, unknown>;
    readonly selfReport: Lazy<Maybe<Of<'SelfReport'>>, unknown>;
    readonly settings: Lazy<Of<'MatchSettings'>, unknown>;
    readonly timing: Lazy<Maybe<Of<'Timing'>>, unknown>;
    readonly unjoined: Lazy<UnjoinedRule, unknown>;
    readonly windowed: Lazy<boolean, unknown>;
  }
  StagePreview: {
    readonly endsAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly matchCount: Lazy<number, unknown>;
    readonly rounds: Lazy<ReadonlyArray<Awaitable<Of<'PreviewRound'>>>, unknown>;
    readonly unjoinedCount: Lazy<number, unknown>;
    readonly userErrors: Lazy<ReadonlyArray<Awaitable<Of<'UserError'>>>, unknown>;
  }
  StageRound: {
    readonly byes: Lazy<ReadonlyArray<Awaitable<Of<'Player'>>>, unknown>;
    readonly closesAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly finished: Lazy<boolean, unknown>;
    readonly fixtures: Lazy<Of<'FixtureConnection'>, { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number> }>;
    readonly id: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly number: Lazy<number, unknown>;
    readonly opened: Lazy<boolean, unknown>;
    readonly opensAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly url: Lazy<string, unknown>;
  }
  StageRoundConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'StageRoundEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'StageRound'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  StageRoundEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'StageRound'>, unknown>;
  }
  StageShare: {
    readonly below: Lazy<number, unknown>;
    readonly entrants: Lazy<number, unknown>;
    readonly points: Lazy<number, unknown>;
    readonly rank: Lazy<number, unknown>;
    readonly stageId: string;
    readonly tied: Lazy<number, unknown>;
  }
  Stakes: {
    readonly earned: Lazy<string, unknown>;
    readonly ifEliminated: Lazy<string, unknown>;
    readonly ifOneGoesOut: Lazy<string, unknown>;
    readonly ifSoleSurvivor: Lazy<string, unknown>;
  }
  Standing: {
    readonly chances: Lazy<Maybe<Of<'Chances'>>, unknown>;
    readonly decidedBy: Lazy<Maybe<TieBreak>, unknown>;
    readonly draws: Lazy<number, unknown>;
    readonly exactPoints: Lazy<string, unknown>;
    readonly form: Lazy<ReadonlyArray<Awaitable<RoundOutcome>>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly losses: Lazy<number, unknown>;
    readonly movement: Lazy<number, unknown>;
    readonly played: Lazy<number, unknown>;
    readonly playerId: string;
    readonly points: Lazy<number, unknown>;
    readonly rank: Lazy<number, unknown>;
    readonly rankHistory: Lazy<ReadonlyArray<Awaitable<Of<'RoundRank'>>>, unknown>;
    readonly results: Lazy<ReadonlyArray<Awaitable<Of<'StandingResult'>>>, unknown>;
    readonly scoreAgainst: Lazy<number, unknown>;
    readonly scoreFor: Lazy<number, unknown>;
    readonly status: Lazy<EntrantStatus, unknown>;
    readonly tieBreaks: Lazy<ReadonlyArray<Awaitable<Of<'TieBreakValue'>>>, unknown>;
    readonly wins: Lazy<number, unknown>;
  }
  StandingChange: {
    readonly playerId: string;
    readonly pointsAfter: Lazy<number, unknown>;
    readonly pointsBefore: Lazy<number, unknown>;
    readonly rankAfter: Lazy<number, unknown>;
    readonly rankBefore: Lazy<number, unknown>;
  }
  StandingConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'StandingEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Standing'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  StandingEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Standing'>, unknown>;
  }
  StandingResult: {
    readonly fixtureId: Maybe<string>;
    readonly opponentId: Maybe<string>;
    readonly outcome: Lazy<RoundOutcome, unknown>;
    readonly points: Lazy<number, unknown>;
    readonly round: Lazy<number, unknown>;
    readonly scoreAgainst: Lazy<Maybe<number>, unknown>;
    readonly scoreFor: Lazy<Maybe<number>, unknown>;
  }
  Story: {
    readonly rounds: Lazy<ReadonlyArray<Awaitable<Of<'StoryRound'>>>, unknown>;
    readonly turningPoint: Lazy<Maybe<Of<'TurningPoint'>>, unknown>;
  }
  StoryRound: {
    readonly camps: Lazy<ReadonlyArray<Awaitable<Of<'Camp'>>>, unknown>;
    readonly number: Lazy<number, unknown>;
    readonly outCount: Lazy<number, unknown>;
    readonly playerCount: Lazy<number, unknown>;
    readonly shifts: Lazy<ReadonlyArray<Awaitable<Of<'CampShift'>>>, unknown>;
    readonly winnerChoice: Lazy<Maybe<string>, unknown>;
  }
  Streak: {
    readonly current: Lazy<number, unknown>;
    readonly longest: Lazy<number, unknown>;
  }
  StrongerLetter: {
    readonly gain: Lazy<number, unknown>;
    readonly letter: Lazy<string, unknown>;
    readonly word: Lazy<string, unknown>;
  }
  Subscription: {
    readonly chatUpdated: Lazy<Maybe<Of<'Chat'>>, { readonly matchId: string }>;
    readonly earlyFixturesUpdated: Lazy<ReadonlyArray<Awaitable<Of<'Fixture'>>>, { readonly playerId: string; readonly stageId: string }>;
    readonly floorUpdated: Lazy<Of<'Talk'>, { readonly matchId: string }>;
    readonly leagueEvents: Lazy<Of<'Event'>, { readonly after?: Maybe<string>; readonly matchId?: Maybe<string>; readonly slug: string; readonly types?: Maybe<ReadonlyArray<string>> }>;
    readonly leagueUpdated: Lazy<Of<'LeagueChange'>, { readonly slug: string; readonly tablesOnly: boolean }>;
    readonly matchAdvanced: Lazy<Of<'Match'>, { readonly matchId: string }>;
    readonly matchOfferUpdated: Lazy<Of<'MatchOffer'>, { readonly offerId: string }>;
    readonly matchPresence: Lazy<boolean, { readonly matchId: string }>;
    readonly matchRated: Lazy<Of<'Match'>, { readonly matchId: string }>;
    readonly matchSeatUpdated: Lazy<Of<'Match'>, { readonly matchId: string }>;
    readonly matchUpdated: Lazy<Of<'Match'>, { readonly matchId: string }>;
    readonly matchVerified: Lazy<Maybe<Of<'MatchVerification'>>, { readonly matchId: string }>;
    readonly movesUpdated: Lazy<Maybe<Of<'Viewer'>>, unknown>;
    readonly notificationsUpdated: Lazy<Maybe<Of<'Viewer'>>, unknown>;
    readonly offerSeatUpdated: Lazy<Of<'MatchOffer'>, { readonly offerId: string }>;
    readonly privateTalkUpdated: Lazy<Of<'Talk'>, { readonly matchId: string; readonly withReveals: boolean }>;
    readonly raceUpdated: Lazy<Of<'Race'>, { readonly exchange?: Maybe<number>; readonly stageId: string }>;
    readonly ratingsUpdated: Lazy<Of<'League'>, { readonly leagueId: string }>;
    readonly rematchUpdated: Lazy<Of<'Match'>, { readonly matchId: string }>;
    readonly resultReportUpdated: Lazy<Of<'Match'>, { readonly matchId: string }>;
    readonly seasonRaceUpdated: Lazy<Of<'SeasonRace'>, { readonly seasonId: string }>;
    readonly seasonUpdated: Lazy<Of<'Season'>, { readonly seasonId: string }>;
    readonly signUpUpdated: Lazy<Of<'SignUp'>, { readonly playerId?: Maybe<string>; readonly seasonId: string }>;
    readonly stageUpdated: Lazy<Of<'Stage'>, { readonly stageId: string }>;
    readonly talkUpdated: Lazy<Of<'Talk'>, { readonly matchId: string }>;
  }
  Talk: {
    readonly betrayals: Lazy<Of<'BetrayalConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly conversations: Lazy<Of<'MessageConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly floor: Lazy<Of<'MessageConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly match: Lazy<Of<'Match'>, unknown>;
    readonly openTeams: Lazy<Of<'TeamConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly search?: Maybe<string> }>;
    readonly players: Lazy<Of<'PlayerConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly search?: Maybe<string> }>;
    readonly privateMessages: Lazy<Of<'MessageConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly playerId: string }>;
    readonly published: Lazy<boolean, unknown>;
    readonly publishedTeams: Lazy<Of<'TeamRoundConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly round: number }>;
    readonly team: Lazy<Maybe<Of<'Team'>>, { readonly id: string }>;
    readonly teams: Lazy<Of<'TeamConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly viewerCanAct: Lazy<boolean, unknown>;
    readonly viewerHasFloor: Lazy<boolean, unknown>;
    readonly wholeFloor: Lazy<Of<'MessageConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
  }
  Team: {
    readonly founderId: string;
    readonly id: Lazy<string, unknown>;
    readonly invited: Lazy<Of<'PlayerConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly inviter: Lazy<Maybe<Of<'Player'>>, unknown>;
    readonly members: Lazy<Of<'PlayerConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly messages: Lazy<Of<'MessageConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly name: Lazy<string, unknown>;
    readonly open: Lazy<boolean, unknown>;
    readonly round: Lazy<Maybe<Of<'TeamRound'>>, { readonly number?: Maybe<number> }>;
    readonly viewerStanding: Lazy<TeamStanding, unknown>;
    readonly whip: Lazy<Maybe<Of<'Player'>>, unknown>;
  }
  TeamConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'TeamEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Team'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  TeamEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Team'>, unknown>;
  }
  TeamPayload: {
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly talkId: Maybe<string>;
    readonly teamId: Maybe<string>;
  }
  TeamRound: {
    readonly call: Lazy<Maybe<string>, unknown>;
    readonly callerId: Maybe<string>;
    readonly conduct: Lazy<Of<'ConductConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly name: Lazy<string, unknown>;
    readonly number: Lazy<number, unknown>;
    readonly revealed: Lazy<boolean, unknown>;
  }
  TeamRoundConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'TeamRoundEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'TeamRound'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  TeamRoundEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'TeamRound'>, unknown>;
  }
  TextReview: {
    readonly leftDictionaryIn: Lazy<Maybe<number>, unknown>;
    readonly steps: Lazy<ReadonlyArray<Awaitable<Of<'ReviewStep'>>>, unknown>;
  }
  Throw: {
    readonly choice: Lazy<Maybe<string>, unknown>;
    readonly commitment: Lazy<Maybe<string>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly playerId: string;
    readonly salt: Lazy<Maybe<string>, unknown>;
  }
  ThrowAnalysis: {
    readonly choice: Lazy<string, unknown>;
    readonly cost: Lazy<Maybe<number>, unknown>;
    readonly flaw: Lazy<Maybe<ThrowFlaw>, unknown>;
    readonly fragment: Lazy<string, unknown>;
    readonly handsAfter: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly opponentFragment: Lazy<string, unknown>;
    readonly opponentHands: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly round: Lazy<number, unknown>;
    readonly stronger: Lazy<ReadonlyArray<Awaitable<Of<'StrongerLetter'>>>, unknown>;
  }
  ThrowConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'ThrowEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Throw'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  ThrowEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Throw'>, unknown>;
  }
  ThrowLink: {
    readonly challenged: Lazy<Maybe<string>, unknown>;
    readonly choices: Lazy<ReadonlyArray<Awaitable<string>>, unknown>;
    readonly commitment: Lazy<Maybe<string>, unknown>;
    readonly leagueId: string;
    readonly matchId: string;
    readonly open: Lazy<boolean, unknown>;
    readonly playerId: string;
    readonly round: Lazy<number, unknown>;
  }
  ThrowLinkSubmitPayload: {
    readonly commitment: Lazy<Maybe<string>, unknown>;
    readonly matchId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  ThrowSubmitPayload: {
    readonly commitment: Lazy<Maybe<string>, unknown>;
    readonly matchId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
  TieBreakAddend: {
    readonly opponentId: Maybe<string>;
    readonly round: Lazy<number, unknown>;
    readonly value: Lazy<number, unknown>;
  }
  TieBreakValue: {
    readonly addends: Lazy<ReadonlyArray<Awaitable<Of<'TieBreakAddend'>>>, unknown>;
    readonly tieBreak: Lazy<TieBreak, unknown>;
    readonly value: Lazy<number, unknown>;
  }
  TimeProposal: {
    readonly at: Lazy<number | string | Date, unknown>;
    readonly playerId: string;
  }
  TimeRequest: {
    readonly playerId: string;
    readonly until: Lazy<number | string | Date, unknown>;
  }
  Timing: {
    readonly dailyAt: Lazy<Maybe<string>, unknown>;
    readonly secondsPerThrow: Lazy<Maybe<number>, unknown>;
    readonly timeZone: Lazy<Maybe<string>, unknown>;
  }
  TokenCreatePayload: {
    readonly personalToken: Lazy<Maybe<Of<'PersonalToken'>>, unknown>;
    readonly token: Lazy<Maybe<string>, unknown>;
  }
  TurningPoint: {
    readonly kind: Lazy<TurningPointKind, unknown>;
    readonly round: Lazy<number, unknown>;
  }
  UserError: {
    readonly code: Lazy<string, unknown>;
    readonly field: Lazy<Maybe<string>, unknown>;
    readonly message: Lazy<string, unknown>;
  }
  Viewer: {
    readonly dataUrl: Lazy<Maybe<string>, unknown>;
    readonly deletedLeagues: Lazy<Of<'DeletedLeagueConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly deletionObstacle: Lazy<Maybe<string>, unknown>;
    readonly email: Lazy<string, unknown>;
    readonly emailVerified: Lazy<boolean, unknown>;
    readonly hasPassword: Lazy<boolean, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly isWalkIn: Lazy<boolean, unknown>;
    readonly leagues: Lazy<Of<'LeagueConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly matchesInPlay: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly leagueId?: Maybe<string> }>;
    readonly mayFoundLeagues: Lazy<boolean, unknown>;
    readonly moves: Lazy<Of<'MatchConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly name: Lazy<string, unknown>;
    readonly notifications: Lazy<Of<'NotificationConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly offers: Lazy<Of<'MatchOfferConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number> }>;
    readonly proofNeeded: Lazy<Proof, unknown>;
    readonly rosterPlaces: Lazy<ReadonlyArray<Awaitable<Of<'RosterPlace'>>>, unknown>;
    readonly sessions: Lazy<ReadonlyArray<Awaitable<Of<'Session'>>>, unknown>;
    readonly tokens: Lazy<ReadonlyArray<Awaitable<Of<'PersonalToken'>>>, unknown>;
    readonly unreadNotificationCount: Lazy<number, unknown>;
  }
  ViewerPayload: {
    readonly viewerId: Maybe<string>;
  }
  Wait: {
    readonly actedCount: Lazy<number, unknown>;
    readonly deadline: Lazy<Maybe<number | string | Date>, unknown>;
    readonly kind: Lazy<WaitKind, unknown>;
    readonly pendingCount: Lazy<number, unknown>;
    readonly round: Lazy<number, unknown>;
    readonly since: Lazy<number | string | Date, unknown>;
    readonly thrownBy: Lazy<Maybe<ReadonlyArray<Awaitable<Of<'Player'>>>>, unknown>;
  }
  WalkInJoinPayload: {
    readonly playerId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
    readonly token: Lazy<Maybe<string>, unknown>;
  }
  Webhook: {
    readonly address: Lazy<Maybe<string>, unknown>;
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly deliveries: Lazy<Of<'WebhookDeliveryConnection'>, { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly status?: Maybe<WebhookDeliveryStatus> }>;
    readonly eventTypes: Lazy<Maybe<ReadonlyArray<Awaitable<string>>>, unknown>;
    readonly failingDelivery: Lazy<Maybe<Of<'WebhookDelivery'>>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly kind: Lazy<WebhookKind, unknown>;
    readonly name: Lazy<string, unknown>;
    readonly oldSecretExpiresAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly organizerName: Lazy<Maybe<string>, unknown>;
    readonly retryAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly status: Lazy<WebhookStatus, unknown>;
    readonly topics: Lazy<ReadonlyArray<Awaitable<ChatTopic>>, unknown>;
  }
  WebhookConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'WebhookEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'Webhook'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  WebhookDelivery: {
    readonly attemptedAt: Lazy<Maybe<number | string | Date>, unknown>;
    readonly attempts: Lazy<number, unknown>;
    readonly createdAt: Lazy<number | string | Date, unknown>;
    readonly durationMs: Lazy<Maybe<number>, unknown>;
    readonly error: Lazy<Maybe<string>, unknown>;
    readonly eventNumber: Lazy<Maybe<number>, unknown>;
    readonly id: Lazy<string, unknown>;
    readonly manual: Lazy<boolean, unknown>;
    readonly messageId: Lazy<string, unknown>;
    readonly responseStatus: Lazy<Maybe<number>, unknown>;
    readonly status: Lazy<WebhookDeliveryStatus, unknown>;
    readonly subject: Lazy<string, unknown>;
  }
  WebhookDeliveryConnection: {
    readonly edges: Lazy<ReadonlyArray<Awaitable<Of<'WebhookDeliveryEdge'>>>, unknown>;
    readonly nodes: Lazy<ReadonlyArray<Awaitable<Of<'WebhookDelivery'>>>, unknown>;
    readonly pageInfo: Lazy<Of<'PageInfo'>, unknown>;
    readonly totalCount: Lazy<number, unknown>;
  }
  WebhookDeliveryEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'WebhookDelivery'>, unknown>;
  }
  WebhookDeliveryPayload: {
    readonly deliveryId: Maybe<string>;
  }
  WebhookEdge: {
    readonly cursor: Lazy<string, unknown>;
    readonly node: Lazy<Of<'Webhook'>, unknown>;
  }
  WebhookEventType: {
    readonly description: Lazy<string, unknown>;
    readonly group: Lazy<string, unknown>;
    readonly name: Lazy<string, unknown>;
  }
  WebhookPayload: {
    readonly webhookId: Maybe<string>;
  }
  WebhookSecretPayload: {
    readonly secret: Lazy<Maybe<string>, unknown>;
    readonly webhookId: Maybe<string>;
  }
  WordListPayload: {
    readonly leagueId: Maybe<string>;
    readonly position: Lazy<Maybe<string>, unknown>;
  }
}
export interface Fields {
  AccountRecord: {
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    email: { key: 'email'; args: unknown; type: string };
    id: { key: 'id'; args: unknown; type: string };
    isAdministrator: { key: 'isAdministrator'; args: unknown; type: boolean };
    isFounder: { key: 'isFounder'; args: unknown; type: boolean };
    leagueCount: { key: 'leagueCount'; args: unknown; type: number };
    name: { key: 'name'; args: unknown; type: string };
    suspendedAt: { key: 'suspendedAt'; args: unknown; type: Maybe<number | string | Date> };
  }
  AccountRecordConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AccountRecordEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AccountRecord'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  AccountRecordEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'AccountRecord'> };
  }
  Administration: {
    accounts: { key: 'accounts'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly search?: Maybe<string>; readonly standing?: Maybe<AccountStanding> }; type: Of<'AccountRecordConnection'> };
    acts: { key: 'acts'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'AdministratorActConnection'> };
    health: { key: 'health'; args: unknown; type: ReadonlyArray<Awaitable<Of<'HealthCheck'>>> };
    leagues: { key: 'leagues'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly organizerId?: Maybe<string>; readonly search?: Maybe<string>; readonly state?: Maybe<LeagueState> }; type: Of<'LeagueRecordConnection'> };
    reports: { key: 'reports'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly settled: boolean }; type: Of<'ReportConnection'> };
  }
  AdministrationPayload: {
  }
  AdministratorAct: {
    accountName: { key: 'accountName'; args: unknown; type: Maybe<string> };
    administratorName: { key: 'administratorName'; args: unknown; type: Maybe<string> };
    id: { key: 'id'; args: unknown; type: string };
    kind: { key: 'kind'; args: unknown; type: AdministratorActKind };
    leagueName: { key: 'leagueName'; args: unknown; type: Maybe<string> };
    note: { key: 'note'; args: unknown; type: Maybe<string> };
    occurredAt: { key: 'occurredAt'; args: unknown; type: number | string | Date };
  }
  AdministratorActConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AdministratorActEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AdministratorAct'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  AdministratorActEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'AdministratorAct'> };
  }
  AdministratorVisit: {
    administratorName: { key: 'administratorName'; args: unknown; type: Maybe<string> };
    id: { key: 'id'; args: unknown; type: string };
    reason: { key: 'reason'; args: unknown; type: string };
    startedAt: { key: 'startedAt'; args: unknown; type: number | string | Date };
  }
  AdministratorVisitConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AdministratorVisitEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AdministratorVisit'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  AdministratorVisitEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'AdministratorVisit'> };
  }
  Announcement: {
    editedAt: { key: 'editedAt'; args: unknown; type: Maybe<number | string | Date> };
    excerpt: { key: 'excerpt'; args: unknown; type: string };
    html: { key: 'html'; args: unknown; type: string };
    id: { key: 'id'; args: unknown; type: string };
    league: { key: 'leagueId'; args: unknown; type: Of<'League'> };
    postedAt: { key: 'postedAt'; args: unknown; type: number | string | Date };
    text: { key: 'text'; args: unknown; type: string };
    title: { key: 'title'; args: unknown; type: string };
    url: { key: 'url'; args: unknown; type: string };
  }
  AnnouncementConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AnnouncementEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Announcement'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  AnnouncementEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Announcement'> };
  }
  AnnouncementPayload: {
    announcement: { key: 'announcementId'; args: unknown; type: Maybe<Of<'Announcement'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  Appeal: {
    at: { key: 'at'; args: unknown; type: number | string | Date };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    reason: { key: 'reason'; args: unknown; type: Maybe<string> };
    refereeName: { key: 'refereeName'; args: unknown; type: Maybe<string> };
    refereeReason: { key: 'refereeReason'; args: unknown; type: Maybe<string> };
    status: { key: 'status'; args: unknown; type: AppealStatus };
  }
  AuditEntry: {
    after: { key: 'after'; args: unknown; type: Maybe<string> };
    at: { key: 'at'; args: unknown; type: number | string | Date };
    authorName: { key: 'authorName'; args: unknown; type: Maybe<string> };
    before: { key: 'before'; args: unknown; type: Maybe<string> };
    days: { key: 'days'; args: unknown; type: Maybe<number> };
    fixes: { key: 'fixes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AuditedFix'>>> };
    fixture: { key: 'fixtureId'; args: unknown; type: Maybe<Of<'Fixture'>> };
    from: { key: 'from'; args: unknown; type: Maybe<number | string | Date> };
    fromBefore: { key: 'fromBefore'; args: unknown; type: Maybe<number | string | Date> };
    id: { key: 'id'; args: unknown; type: string };
    kind: { key: 'kind'; args: unknown; type: AuditKind };
    match: { key: 'matchId'; args: unknown; type: Maybe<Of<'Match'>> };
    organizerName: { key: 'organizerName'; args: unknown; type: Maybe<string> };
    ownMatch: { key: 'ownMatch'; args: unknown; type: boolean };
    players: { key: 'playerIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    playersBefore: { key: 'playerIdsBefore'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    reason: { key: 'reason'; args: unknown; type: Maybe<string> };
    resultAfter: { key: 'resultAfter'; args: unknown; type: Maybe<Of<'AuditedResult'>> };
    resultBefore: { key: 'resultBefore'; args: unknown; type: Maybe<Of<'AuditedResult'>> };
    round: { key: 'round'; args: unknown; type: Maybe<number> };
    season: { key: 'seasonId'; args: unknown; type: Maybe<Of<'Season'>> };
    stage: { key: 'stageId'; args: unknown; type: Maybe<Of<'Stage'>> };
    until: { key: 'until'; args: unknown; type: Maybe<number | string | Date> };
    untilBefore: { key: 'untilBefore'; args: unknown; type: Maybe<number | string | Date> };
  }
  AuditEntryConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AuditEntryEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AuditEntry'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  AuditEntryEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'AuditEntry'> };
  }
  AuditedFix: {
    now: { key: 'now'; args: unknown; type: Maybe<string> };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    round: { key: 'round'; args: unknown; type: number };
    was: { key: 'was'; args: unknown; type: Maybe<string> };
  }
  AuditedResult: {
    ending: { key: 'ending'; args: unknown; type: MatchEnding };
    scores: { key: 'scores'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AuditedScore'>>> };
    winner: { key: 'winnerId'; args: unknown; type: Maybe<Of<'Player'>> };
  }
  AuditedScore: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    points: { key: 'points'; args: unknown; type: number };
  }
  Ban: {
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    id: { key: 'id'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
  }
  BanConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'BanEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Ban'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  BanEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Ban'> };
  }
  Betrayal: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    pledge: { key: 'pledge'; args: unknown; type: string };
    round: { key: 'round'; args: unknown; type: number };
    teamName: { key: 'teamName'; args: unknown; type: string };
    thrown: { key: 'thrown'; args: unknown; type: string };
    victimCount: { key: 'victimCount'; args: unknown; type: number };
  }
  BetrayalConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'BetrayalEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Betrayal'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  BetrayalEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Betrayal'> };
  }
  BotsAddPayload: {
    players: { key: 'playerIds'; args: unknown; type: Maybe<ReadonlyArray<Awaitable<Of<'Player'>>>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  Camp: {
    choice: { key: 'choice'; args: unknown; type: string };
    count: { key: 'count'; args: unknown; type: number };
    out: { key: 'out'; args: unknown; type: boolean };
  }
  CampShift: {
    count: { key: 'count'; args: unknown; type: number };
    from: { key: 'from'; args: unknown; type: string };
    to: { key: 'to'; args: unknown; type: string };
  }
  Challenge: {
    answer: { key: 'answer'; args: unknown; type: Maybe<string> };
    appeal: { key: 'appeal'; args: unknown; type: Maybe<Of<'Appeal'>> };
    appealUntil: { key: 'appealUntil'; args: unknown; type: Maybe<number | string | Date> };
    basis: { key: 'basis'; args: unknown; type: Maybe<RulingBasis> };
    challenged: { key: 'challengedId'; args: unknown; type: Of<'Player'> };
    challenger: { key: 'challengerId'; args: unknown; type: Of<'Player'> };
    dictionaryVersion: { key: 'dictionaryVersion'; args: unknown; type: Maybe<string> };
    proposal: { key: 'proposal'; args: unknown; type: Maybe<Of<'Proposal'>> };
    round: { key: 'round'; args: unknown; type: number };
    scope: { key: 'scope'; args: unknown; type: ChallengeScope };
    stands: { key: 'stands'; args: unknown; type: Maybe<boolean> };
    text: { key: 'text'; args: unknown; type: string };
    viewerCanAppeal: { key: 'viewerCanAppeal'; args: unknown; type: boolean };
    viewerCanCallReferee: { key: 'viewerCanCallReferee'; args: unknown; type: boolean };
    word: { key: 'word'; args: unknown; type: Maybe<string> };
  }
  ChampionChange: {
    after: { key: 'afterIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    before: { key: 'beforeIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
  }
  Chances: {
    first: { key: 'first'; args: unknown; type: number };
    playoff: { key: 'playoff'; args: unknown; type: Maybe<number> };
    promotion: { key: 'promotion'; args: unknown; type: Maybe<number> };
    relegation: { key: 'relegation'; args: unknown; type: Maybe<number> };
    title: { key: 'title'; args: unknown; type: number };
  }
  ChannelPreferences: {
    channel: { key: 'channel'; args: unknown; type: NotificationChannel };
    enabled: { key: 'enabled'; args: unknown; type: boolean };
    mutedTopics: { key: 'mutedTopics'; args: unknown; type: ReadonlyArray<Awaitable<NotificationTopic>> };
  }
  Chat: {
    messages: { key: 'messages'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MessageConnection'> };
    muted: { key: 'muted'; args: unknown; type: boolean };
    open: { key: 'open'; args: unknown; type: boolean };
  }
  ChatSendPayload: {
    message: { key: 'messageId'; args: unknown; type: Maybe<Of<'Message'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  ChoiceCount: {
    choice: { key: 'choice'; args: unknown; type: string };
    count: { key: 'count'; args: unknown; type: number };
  }
  ClaimLinkPayload: {
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    token: { key: 'token'; args: unknown; type: Maybe<string> };
    url: { key: 'url'; args: unknown; type: Maybe<string> };
  }
  ClaimedScore: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    points: { key: 'points'; args: unknown; type: number };
  }
  Conduct: {
    call: { key: 'call'; args: unknown; type: Maybe<string> };
    callOutcome: { key: 'callOutcome'; args: unknown; type: Maybe<ConductOutcome> };
    earlierCalls: { key: 'earlierCalls'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    earlierPledges: { key: 'earlierPledges'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    pledge: { key: 'pledge'; args: unknown; type: Maybe<string> };
    pledgeOutcome: { key: 'pledgeOutcome'; args: unknown; type: Maybe<ConductOutcome> };
    thrown: { key: 'thrown'; args: unknown; type: Maybe<string> };
  }
  ConductConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ConductEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Conduct'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  ConductEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Conduct'> };
  }
  Contender: {
    chances: { key: 'chances'; args: unknown; type: Of<'Chances'> };
    history: { key: 'history'; args: unknown; type: ReadonlyArray<Awaitable<Of<'PastChances'>>> };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    stakes: { key: 'stakes'; args: unknown; type: Maybe<Of<'FixtureStakes'>> };
  }
  ContenderConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ContenderEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Contender'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  ContenderEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Contender'> };
  }
  CorrectionPreview: {
    champions: { key: 'champions'; args: unknown; type: Maybe<Of<'ChampionChange'>> };
    closedSeason: { key: 'closedSeasonId'; args: unknown; type: Maybe<Of<'Season'>> };
    fixtures: { key: 'fixtures'; args: unknown; type: ReadonlyArray<Awaitable<Of<'FixtureChange'>>> };
    overall: { key: 'overall'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StandingChange'>>> };
    ratings: { key: 'ratings'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RatingShift'>>> };
    reopens: { key: 'reopens'; args: unknown; type: boolean };
    seedings: { key: 'seedings'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeedingChange'>>> };
    standings: { key: 'standings'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StandingChange'>>> };
    unplayed: { key: 'unplayedIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Fixture'>>> };
    userErrors: { key: 'userErrors'; args: unknown; type: ReadonlyArray<Awaitable<Of<'UserError'>>> };
    warnings: { key: 'warnings'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
  }
  DeadHeat: {
    line: { key: 'line'; args: unknown; type: TableLine };
    places: { key: 'places'; args: unknown; type: number };
    players: { key: 'playerIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    playoff: { key: 'playoffId'; args: unknown; type: Maybe<Of<'Stage'>> };
    settledBy: { key: 'settledBy'; args: unknown; type: Maybe<DeadHeatSettlement> };
    stage: { key: 'stageId'; args: unknown; type: Maybe<Of<'Stage'>> };
  }
  DeletedLeague: {
    deletedByAdministrator: { key: 'deletedByAdministrator'; args: unknown; type: boolean };
    id: { key: 'id'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
    purgeAt: { key: 'purgeAt'; args: unknown; type: number | string | Date };
    slug: { key: 'slug'; args: unknown; type: string };
  }
  DeletedLeagueConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'DeletedLeagueEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'DeletedLeague'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  DeletedLeagueEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'DeletedLeague'> };
  }
  Entrant: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    seed: { key: 'seed'; args: unknown; type: number };
    status: { key: 'status'; args: unknown; type: EntrantStatus };
  }
  EntrantConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'EntrantEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Entrant'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  EntrantEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Entrant'> };
  }
  EntrantPreview: {
    endsAt: { key: 'endsAt'; args: unknown; type: Maybe<number | string | Date> };
    fixtureCount: { key: 'fixtureCount'; args: unknown; type: number };
    fixtures: { key: 'fixtures'; args: unknown; type: ReadonlyArray<Awaitable<Of<'FixturePlan'>>> };
    roundsAfter: { key: 'roundsAfter'; args: unknown; type: number };
    roundsBefore: { key: 'roundsBefore'; args: unknown; type: number };
    standings: { key: 'standings'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StandingChange'>>> };
    userErrors: { key: 'userErrors'; args: unknown; type: ReadonlyArray<Awaitable<Of<'UserError'>>> };
    warnings: { key: 'warnings'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
  }
  Event: {
    cloudEvent: { key: 'cloudEvent'; args: unknown; type: unknown };
    data: { key: 'data'; args: unknown; type: unknown };
    fixture: { key: 'fixture'; args: unknown; type: Maybe<Of<'Fixture'>> };
    id: { key: 'id'; args: unknown; type: string };
    imported: { key: 'imported'; args: unknown; type: boolean };
    match: { key: 'match'; args: unknown; type: Maybe<Of<'Match'>> };
    number: { key: 'number'; args: unknown; type: number };
    occurredAt: { key: 'occurredAt'; args: unknown; type: number | string | Date };
    player: { key: 'player'; args: unknown; type: Maybe<Of<'Player'>> };
    position: { key: 'position'; args: unknown; type: string };
    recordedAt: { key: 'recordedAt'; args: unknown; type: number | string | Date };
    season: { key: 'season'; args: unknown; type: Maybe<Of<'Season'>> };
    stage: { key: 'stage'; args: unknown; type: Maybe<Of<'Stage'>> };
    subject: { key: 'subject'; args: unknown; type: string };
    type: { key: 'type'; args: unknown; type: string };
  }
  EventConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'EventEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Event'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  EventEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Event'> };
  }
  Fixture: {
    awaitsTable: { key: 'awaitsTable'; args: unknown; type: boolean };
    bestOf: { key: 'bestOf'; args: unknown; type: number };
    closesAt: { key: 'closesAt'; args: unknown; type: Maybe<number | string | Date> };
    held: { key: 'held'; args: unknown; type: boolean };
    id: { key: 'id'; args: unknown; type: string };
    keepOrReplay: { key: 'keepOrReplay'; args: unknown; type: boolean };
    match: { key: 'match'; args: unknown; type: Maybe<Of<'Match'>> };
    matches: { key: 'matches'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Match'>>> };
    mayAskForTime: { key: 'mayAskForTime'; args: unknown; type: boolean };
    mayPlayEarly: { key: 'mayPlayEarly'; args: unknown; type: boolean };
    moved: { key: 'moved'; args: unknown; type: boolean };
    name: { key: 'name'; args: unknown; type: string };
    opensAt: { key: 'opensAt'; args: unknown; type: Maybe<number | string | Date> };
    players: { key: 'players'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    proposal: { key: 'proposal'; args: unknown; type: Maybe<Of<'TimeProposal'>> };
    round: { key: 'round'; args: unknown; type: Of<'StageRound'> };
    seats: { key: 'seats'; args: unknown; type: ReadonlyArray<Awaitable<Of<'FixtureSeat'>>> };
    section: { key: 'section'; args: unknown; type: BracketSection };
    sides: { key: 'sides'; args: unknown; type: ReadonlyArray<Awaitable<Of<'FixtureSide'>>> };
    slot: { key: 'slot'; args: unknown; type: number };
    stage: { key: 'stage'; args: unknown; type: Of<'Stage'> };
    status: { key: 'status'; args: unknown; type: FixtureStatus };
    table: { key: 'table'; args: unknown; type: Maybe<number> };
    target: { key: 'target'; args: unknown; type: Maybe<number> };
    timeRequest: { key: 'timeRequest'; args: unknown; type: Maybe<Of<'TimeRequest'>> };
    updatedAt: { key: 'updatedAt'; args: unknown; type: number | string | Date };
    url: { key: 'url'; args: unknown; type: string };
    winner: { key: 'winner'; args: unknown; type: Maybe<Of<'Player'>> };
  }
  FixtureChange: {
    after: { key: 'afterIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    before: { key: 'beforeIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    fixture: { key: 'fixtureId'; args: unknown; type: Of<'Fixture'> };
    keepOrReplay: { key: 'keepOrReplay'; args: unknown; type: boolean };
  }
  FixtureConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'FixtureEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Fixture'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  FixtureEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Fixture'> };
  }
  FixturePayload: {
    fixture: { key: 'fixtureId'; args: unknown; type: Maybe<Of<'Fixture'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  FixturePlan: {
    players: { key: 'playerIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    roundAfter: { key: 'roundAfter'; args: unknown; type: number };
    roundBefore: { key: 'roundBefore'; args: unknown; type: Maybe<number> };
    statusAfter: { key: 'statusAfter'; args: unknown; type: FixtureStatus };
    statusBefore: { key: 'statusBefore'; args: unknown; type: Maybe<FixtureStatus> };
    voidsMatch: { key: 'voidsMatch'; args: unknown; type: boolean };
  }
  FixtureSeat: {
    out: { key: 'out'; args: unknown; type: boolean };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    through: { key: 'through'; args: unknown; type: boolean };
  }
  FixtureSide: {
    from: { key: 'from'; args: unknown; type: Maybe<Of<'Fixture'>> };
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    score: { key: 'score'; args: unknown; type: Maybe<number> };
    seed: { key: 'seed'; args: unknown; type: Maybe<number> };
    takesLoser: { key: 'takesLoser'; args: unknown; type: boolean };
  }
  FixtureStakes: {
    fixture: { key: 'fixtureId'; args: unknown; type: Of<'Fixture'> };
    ifLost: { key: 'ifLost'; args: unknown; type: Of<'Chances'> };
    ifWon: { key: 'ifWon'; args: unknown; type: Of<'Chances'> };
    opponent: { key: 'opponentId'; args: unknown; type: Of<'Player'> };
    winChance: { key: 'winChance'; args: unknown; type: number };
  }
  FollowUp: {
    movedDown: { key: 'movedDown'; args: unknown; type: number };
    movedUp: { key: 'movedUp'; args: unknown; type: number };
    repeated: { key: 'repeated'; args: unknown; type: number };
  }
  GameRecord: {
    coordinator: { key: 'coordinator'; args: unknown; type: Maybe<string> };
    endedOn: { key: 'endedOn'; args: unknown; type: Maybe<string> };
    game: { key: 'game'; args: unknown; type: Game };
    players: { key: 'players'; args: unknown; type: ReadonlyArray<Awaitable<Of<'GameRecordPlayer'>>> };
    rated: { key: 'rated'; args: unknown; type: boolean };
    roundCount: { key: 'roundCount'; args: unknown; type: number };
    startedOn: { key: 'startedOn'; args: unknown; type: Maybe<string> };
    title: { key: 'title'; args: unknown; type: Maybe<string> };
    winner: { key: 'winner'; args: unknown; type: Maybe<string> };
  }
  GameRecordPlayer: {
    anteChange: { key: 'anteChange'; args: unknown; type: Maybe<string> };
    cells: { key: 'cells'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    name: { key: 'name'; args: unknown; type: string };
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    points: { key: 'points'; args: unknown; type: Maybe<number> };
  }
  Habit: {
    outOf: { key: 'outOf'; args: unknown; type: number };
    text: { key: 'text'; args: unknown; type: string };
    times: { key: 'times'; args: unknown; type: number };
  }
  Habits: {
    afterAny: { key: 'afterAny'; args: unknown; type: Of<'FollowUp'> };
    afterLoss: { key: 'afterLoss'; args: unknown; type: Of<'FollowUp'> };
    afterTie: { key: 'afterTie'; args: unknown; type: Of<'FollowUp'> };
    afterWin: { key: 'afterWin'; args: unknown; type: Of<'FollowUp'> };
    choices: { key: 'choices'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ChoiceCount'>>> };
    hands: { key: 'hands'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ChoiceCount'>>> };
    openings: { key: 'openings'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ChoiceCount'>>> };
    throwCount: { key: 'throwCount'; args: unknown; type: number };
  }
  HallOfFameEntry: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    rank: { key: 'rank'; args: unknown; type: number };
    seconds: { key: 'seconds'; args: unknown; type: number };
    thirds: { key: 'thirds'; args: unknown; type: number };
    titles: { key: 'titles'; args: unknown; type: number };
  }
  HallOfFameEntryConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'HallOfFameEntryEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'HallOfFameEntry'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  HallOfFameEntryEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'HallOfFameEntry'> };
  }
  HeadToHead: {
    draws: { key: 'draws'; args: unknown; type: number };
    lastPlayedAt: { key: 'lastPlayedAt'; args: unknown; type: number | string | Date };
    losses: { key: 'losses'; args: unknown; type: number };
    opponent: { key: 'opponentId'; args: unknown; type: Of<'Player'> };
    played: { key: 'played'; args: unknown; type: number };
    pointsAgainst: { key: 'pointsAgainst'; args: unknown; type: number };
    pointsFor: { key: 'pointsFor'; args: unknown; type: number };
    wins: { key: 'wins'; args: unknown; type: number };
  }
  HeadToHeadConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'HeadToHeadEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'HeadToHead'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  HeadToHeadEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'HeadToHead'> };
  }
  HealthCheck: {
    detail: { key: 'detail'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
    status: { key: 'status'; args: unknown; type: HealthStatus };
  }
  Holiday: {
    from: { key: 'from'; args: unknown; type: string };
    to: { key: 'to'; args: unknown; type: string };
  }
  Honour: {
    name: { key: 'name'; args: unknown; type: string };
    place: { key: 'place'; args: unknown; type: number };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    season: { key: 'seasonId'; args: unknown; type: Maybe<Of<'Season'>> };
    shared: { key: 'shared'; args: unknown; type: boolean };
    year: { key: 'year'; args: unknown; type: number };
  }
  HonourConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'HonourEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Honour'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  HonourEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Honour'> };
  }
  HouseBot: {
    level: { key: 'level'; args: unknown; type: BotLevel };
    style: { key: 'style'; args: unknown; type: BotStyle };
  }
  ImportedRecord: {
    duplicate: { key: 'duplicate'; args: unknown; type: boolean };
    match: { key: 'matchId'; args: unknown; type: Maybe<Of<'Match'>> };
    place: { key: 'place'; args: unknown; type: string };
    problem: { key: 'problem'; args: unknown; type: Maybe<string> };
    record: { key: 'record'; args: unknown; type: Maybe<Of<'GameRecord'>> };
    warnings: { key: 'warnings'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
  }
  Intervention: {
    at: { key: 'at'; args: unknown; type: number | string | Date };
    authorName: { key: 'authorName'; args: unknown; type: Maybe<string> };
    kind: { key: 'kind'; args: unknown; type: InterventionKind };
    ownMatch: { key: 'ownMatch'; args: unknown; type: boolean };
    reason: { key: 'reason'; args: unknown; type: Maybe<string> };
    until: { key: 'until'; args: unknown; type: Maybe<number | string | Date> };
  }
  InterventionConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'InterventionEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Intervention'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  InterventionEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Intervention'> };
  }
  Invitation: {
    admission: { key: 'admission'; args: unknown; type: Admission };
    archived: { key: 'archived'; args: unknown; type: boolean };
    asked: { key: 'asked'; args: unknown; type: boolean };
    league: { key: 'league'; args: unknown; type: Of<'League'> };
    leagueName: { key: 'leagueName'; args: unknown; type: string };
    leagueSlug: { key: 'leagueSlug'; args: unknown; type: string };
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    playerName: { key: 'playerName'; args: unknown; type: Maybe<string> };
    rosterName: { key: 'rosterName'; args: unknown; type: Maybe<string> };
    signUpName: { key: 'signUpName'; args: { readonly seasonId: string }; type: Maybe<string> };
    walkIns: { key: 'walkIns'; args: unknown; type: boolean };
  }
  InvitationsSendPayload: {
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    queuedCount: { key: 'queuedCount'; args: unknown; type: Maybe<number> };
  }
  JoinRequest: {
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    email: { key: 'email'; args: unknown; type: Maybe<string> };
    emailVerified: { key: 'emailVerified'; args: unknown; type: boolean };
    id: { key: 'id'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
    onRoster: { key: 'onRoster'; args: unknown; type: Maybe<boolean> };
    rosterPlayer: { key: 'rosterPlayer'; args: unknown; type: Maybe<Of<'Player'>> };
  }
  JoinRequestConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'JoinRequestEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'JoinRequest'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  JoinRequestEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'JoinRequest'> };
  }
  JoinRequestPayload: {
  }
  League: {
    administratorVisits: { key: 'administratorVisits'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Maybe<Of<'AdministratorVisitConnection'>> };
    announcements: { key: 'announcements'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'AnnouncementConnection'> };
    appeals: { key: 'appeals'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MatchConnection'> };
    archivedAt: { key: 'archivedAt'; args: unknown; type: Maybe<number | string | Date> };
    auditTrail: { key: 'auditTrail'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly kinds?: Maybe<ReadonlyArray<AuditKind>>; readonly matchId?: Maybe<string> }; type: Of<'AuditEntryConnection'> };
    bans: { key: 'bans'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Maybe<Of<'BanConnection'>> };
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    currentSeason: { key: 'currentSeason'; args: unknown; type: Maybe<Of<'Season'>> };
    description: { key: 'description'; args: unknown; type: Maybe<string> };
    disputedMatches: { key: 'disputedMatches'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MatchConnection'> };
    events: { key: 'events'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number>; readonly matchId?: Maybe<string>; readonly newestFirst: boolean; readonly types?: Maybe<ReadonlyArray<string>> }; type: Of<'EventConnection'> };
    eventsUrl: { key: 'eventsUrl'; args: unknown; type: string };
    exportUrl: { key: 'exportUrl'; args: unknown; type: Maybe<string> };
    fixturesCsvUrl: { key: 'fixturesCsvUrl'; args: unknown; type: string };
    hallOfFame: { key: 'hallOfFame'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'HallOfFameEntryConnection'> };
    hidden: { key: 'hidden'; args: unknown; type: boolean };
    honours: { key: 'honours'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly place?: Maybe<number> }; type: Of<'HonourConnection'> };
    id: { key: 'id'; args: unknown; type: string };
    inviteCode: { key: 'inviteCode'; args: unknown; type: Maybe<string> };
    inviteUrl: { key: 'inviteUrl'; args: unknown; type: Maybe<string> };
    isPractice: { key: 'isPractice'; args: unknown; type: boolean };
    joinApproval: { key: 'joinApproval'; args: unknown; type: boolean };
    joinRequests: { key: 'joinRequests'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Maybe<Of<'JoinRequestConnection'>> };
    logoUrl: { key: 'logoUrl'; args: unknown; type: Maybe<string> };
    mail: { key: 'mail'; args: unknown; type: Maybe<Of<'LeagueMail'>> };
    matches: { key: 'matches'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<number>; readonly first?: Maybe<number>; readonly game?: Maybe<Game>; readonly orderBy: MatchOrder; readonly playerId?: Maybe<string>; readonly rated?: Maybe<boolean>; readonly since?: Maybe<number>; readonly status?: Maybe<MatchStatus>; readonly updatedSince?: Maybe<number> }; type: Of<'MatchConnection'> };
    mentions: { key: 'mentions'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly name?: Maybe<string>; readonly playerId?: Maybe<string> }; type: Maybe<Of<'MentionConnection'>> };
    messageReports: { key: 'messageReports'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MessageReportConnection'> };
    name: { key: 'name'; args: unknown; type: string };
    openGames: { key: 'openGames'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MatchOfferConnection'> };
    organizers: { key: 'organizers'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Organizer'>>> };
    pastSeasons: { key: 'pastSeasons'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'PastSeasonConnection'> };
    players: { key: 'players'; args: { readonly after?: Maybe<string>; readonly claimed?: Maybe<boolean>; readonly first?: Maybe<number>; readonly kind?: Maybe<PlayerKind>; readonly removed: boolean; readonly search?: Maybe<string>; readonly updatedSince?: Maybe<number> }; type: Of<'PlayerConnection'> };
    playersCsvUrl: { key: 'playersCsvUrl'; args: unknown; type: string };
    position: { key: 'position'; args: unknown; type: string };
    ratingHistoryCsvUrl: { key: 'ratingHistoryCsvUrl'; args: { readonly game: Game }; type: string };
    ratings: { key: 'ratings'; args: { readonly after?: Maybe<string>; readonly asOf?: Maybe<number>; readonly first?: Maybe<number>; readonly game: Game }; type: Of<'RatingConnection'> };
    ratingsCsvUrl: { key: 'ratingsCsvUrl'; args: { readonly asOf?: Maybe<number>; readonly game: Game }; type: string };
    records: { key: 'records'; args: { readonly game: Game }; type: ReadonlyArray<Awaitable<Of<'RatedRecord'>>> };
    refereeCases: { key: 'refereeCases'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MatchConnection'> };
    resultsCsvUrl: { key: 'resultsCsvUrl'; args: unknown; type: string };
    rules: { key: 'rules'; args: unknown; type: Maybe<Of<'LeagueRules'>> };
    scorekeepers: { key: 'scorekeepers'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    seasonAlerts: { key: 'seasonAlerts'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'SeasonAlertConnection'> };
    seasons: { key: 'seasons'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly closed?: Maybe<boolean>; readonly first?: Maybe<number>; readonly includeHidden: boolean; readonly last?: Maybe<number>; readonly tournament?: Maybe<boolean> }; type: Of<'SeasonConnection'> };
    signUps: { key: 'signUps'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'SignUpConnection'> };
    slug: { key: 'slug'; args: unknown; type: string };
    stalledMatches: { key: 'stalledMatches'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly idleHours: number }; type: Of<'MatchConnection'> };
    throwsCsvUrl: { key: 'throwsCsvUrl'; args: unknown; type: string };
    timeRequests: { key: 'timeRequests'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MatchConnection'> };
    timeZone: { key: 'timeZone'; args: unknown; type: string };
    updatedAt: { key: 'updatedAt'; args: unknown; type: number | string | Date };
    url: { key: 'url'; args: unknown; type: string };
    viewerCanKeepScore: { key: 'viewerCanKeepScore'; args: unknown; type: boolean };
    viewerIsOrganizer: { key: 'viewerIsOrganizer'; args: unknown; type: boolean };
    viewerMutes: { key: 'viewerMutes'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'PlayerConnection'> };
    viewerPlayer: { key: 'viewerPlayer'; args: unknown; type: Maybe<Of<'Player'>> };
    viewerScreenKey: { key: 'viewerScreenKey'; args: unknown; type: Maybe<string> };
    visibility: { key: 'visibility'; args: unknown; type: LeagueVisibility };
    walkIns: { key: 'walkIns'; args: unknown; type: boolean };
    webhook: { key: 'webhook'; args: { readonly id: string }; type: Maybe<Of<'Webhook'>> };
    webhooks: { key: 'webhooks'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Maybe<Of<'WebhookConnection'>> };
    words: { key: 'words'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly status?: Maybe<WordStatus> }; type: Of<'LeagueWordConnection'> };
  }
  LeagueChange: {
    league: { key: 'leagueId'; args: unknown; type: Of<'League'> };
    position: { key: 'position'; args: unknown; type: string };
  }
  LeagueConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'LeagueEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'League'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  LeagueEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'League'> };
  }
  LeagueImportPayload: {
    league: { key: 'leagueId'; args: unknown; type: Maybe<Of<'League'>> };
    pausedUntil: { key: 'pausedUntil'; args: unknown; type: Maybe<number | string | Date> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  LeagueMail: {
    allowanceLeft: { key: 'allowanceLeft'; args: unknown; type: number };
    extensionCount: { key: 'extensionCount'; args: unknown; type: number };
    failedCount: { key: 'failedCount'; args: unknown; type: number };
    heldCount: { key: 'heldCount'; args: unknown; type: number };
    mailboxFailsSince: { key: 'mailboxFailsSince'; args: unknown; type: Maybe<number | string | Date> };
    queuedCount: { key: 'queuedCount'; args: unknown; type: number };
    sendingFailsSince: { key: 'sendingFailsSince'; args: unknown; type: Maybe<number | string | Date> };
    uninvitedCount: { key: 'uninvitedCount'; args: unknown; type: number };
    unreadableCount: { key: 'unreadableCount'; args: unknown; type: number };
  }
  LeaguePayload: {
    league: { key: 'leagueId'; args: unknown; type: Maybe<Of<'League'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  LeagueRecord: {
    archivedAt: { key: 'archivedAt'; args: unknown; type: Maybe<number | string | Date> };
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    description: { key: 'description'; args: unknown; type: Maybe<string> };
    hidden: { key: 'hidden'; args: unknown; type: boolean };
    id: { key: 'id'; args: unknown; type: string };
    isPractice: { key: 'isPractice'; args: unknown; type: boolean };
    name: { key: 'name'; args: unknown; type: string };
    organizers: { key: 'organizerIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'AccountRecord'>>> };
    playerCount: { key: 'playerCount'; args: unknown; type: number };
    purgeAt: { key: 'purgeAt'; args: unknown; type: Maybe<number | string | Date> };
    slug: { key: 'slug'; args: unknown; type: string };
    visibility: { key: 'visibility'; args: unknown; type: LeagueVisibility };
  }
  LeagueRecordConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'LeagueRecordEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'LeagueRecord'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  LeagueRecordEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'LeagueRecord'> };
  }
  LeagueRules: {
    editedAt: { key: 'editedAt'; args: unknown; type: number | string | Date };
    html: { key: 'html'; args: unknown; type: string };
    text: { key: 'text'; args: unknown; type: string };
  }
  LeagueWord: {
    status: { key: 'status'; args: unknown; type: WordStatus };
    word: { key: 'word'; args: unknown; type: string };
  }
  LeagueWordConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'LeagueWordEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'LeagueWord'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  LeagueWordEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'LeagueWord'> };
  }
  MailPreferences: {
    accepted: { key: 'accepted'; args: unknown; type: boolean };
    address: { key: 'address'; args: unknown; type: string };
    invitations: { key: 'invitations'; args: unknown; type: boolean };
    league: { key: 'leagueId'; args: unknown; type: Maybe<Of<'League'>> };
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    reminders: { key: 'reminders'; args: unknown; type: boolean };
    results: { key: 'results'; args: unknown; type: boolean };
    rounds: { key: 'rounds'; args: unknown; type: boolean };
    timeZone: { key: 'timeZone'; args: unknown; type: Maybe<string> };
    unsubscribed: { key: 'unsubscribed'; args: unknown; type: boolean };
  }
  MailPreferencesPayload: {
    preferences: { key: 'preferences'; args: unknown; type: Maybe<Of<'MailPreferences'>> };
  }
  MailService: {
    readsReplies: { key: 'readsReplies'; args: unknown; type: boolean };
    sends: { key: 'sends'; args: unknown; type: boolean };
  }
  Match: {
    challenge: { key: 'challenge'; args: unknown; type: Maybe<Of<'Challenge'>> };
    chat: { key: 'chat'; args: unknown; type: Maybe<Of<'Chat'>> };
    closeEarly: { key: 'closeEarly'; args: unknown; type: boolean };
    closedRoundCount: { key: 'closedRoundCount'; args: unknown; type: number };
    coordinator: { key: 'coordinator'; args: unknown; type: Maybe<string> };
    endedAt: { key: 'endedAt'; args: unknown; type: Maybe<number | string | Date> };
    ending: { key: 'ending'; args: unknown; type: Maybe<MatchEnding> };
    finished: { key: 'finished'; args: unknown; type: boolean };
    fixture: { key: 'fixture'; args: unknown; type: Maybe<Of<'Fixture'>> };
    game: { key: 'game'; args: unknown; type: Game };
    id: { key: 'id'; args: unknown; type: string };
    interventions: { key: 'interventions'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'InterventionConnection'> };
    lastRound: { key: 'lastRound'; args: unknown; type: Maybe<Of<'MatchRound'>> };
    league: { key: 'leagueId'; args: unknown; type: Of<'League'> };
    meeting: { key: 'meeting'; args: unknown; type: Maybe<Of<'Meeting'>> };
    mode: { key: 'mode'; args: unknown; type: MatchMode };
    pausedUntil: { key: 'pausedUntil'; args: unknown; type: Maybe<number | string | Date> };
    playerCount: { key: 'playerCount'; args: unknown; type: number };
    rated: { key: 'rated'; args: unknown; type: boolean };
    ratingChanges: { key: 'ratingChanges'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'RatingChangeConnection'> };
    recordCsvUrl: { key: 'recordCsvUrl'; args: unknown; type: Maybe<string> };
    remainingCount: { key: 'remainingCount'; args: unknown; type: number };
    rematch: { key: 'rematch'; args: unknown; type: Maybe<Of<'MatchOffer'>> };
    resultReport: { key: 'resultReport'; args: unknown; type: Maybe<Of<'ResultReport'>> };
    round: { key: 'round'; args: { readonly number: number }; type: Maybe<Of<'MatchRound'>> };
    rounds: { key: 'rounds'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number> }; type: Of<'MatchRoundConnection'> };
    rulesVersion: { key: 'rulesVersion'; args: unknown; type: number };
    scoreWarnings: { key: 'scoreWarnings'; args: { readonly ending?: Maybe<MatchEnding>; readonly points: ReadonlyArray<number> }; type: ReadonlyArray<Awaitable<string>> };
    seat: { key: 'seat'; args: { readonly playerId: string }; type: Maybe<Of<'Seat'>> };
    seats: { key: 'seats'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly remaining?: Maybe<boolean>; readonly search?: Maybe<string>; readonly toMove?: Maybe<boolean> }; type: Of<'SeatConnection'> };
    selfOfficiated: { key: 'selfOfficiated'; args: unknown; type: boolean };
    selfReport: { key: 'selfReport'; args: unknown; type: Maybe<Of<'SelfReport'>> };
    settings: { key: 'settings'; args: unknown; type: Of<'MatchSettings'> };
    source: { key: 'source'; args: unknown; type: Maybe<string> };
    startedAt: { key: 'startedAt'; args: unknown; type: number | string | Date };
    status: { key: 'status'; args: unknown; type: MatchStatus };
    story: { key: 'story'; args: unknown; type: Maybe<Of<'Story'>> };
    talk: { key: 'talk'; args: unknown; type: Maybe<Of<'Talk'>> };
    timing: { key: 'timing'; args: unknown; type: Maybe<Of<'Timing'>> };
    title: { key: 'title'; args: unknown; type: Maybe<string> };
    updatedAt: { key: 'updatedAt'; args: unknown; type: number | string | Date };
    url: { key: 'url'; args: unknown; type: string };
    viewerCanKeepScore: { key: 'viewerCanKeepScore'; args: unknown; type: boolean };
    viewerCanMoveOn: { key: 'viewerCanMoveOn'; args: unknown; type: boolean };
    viewerCanOfficiate: { key: 'viewerCanOfficiate'; args: unknown; type: boolean };
    viewerSeat: { key: 'viewerSeat'; args: unknown; type: Maybe<Of<'Seat'>> };
    viewerStakes: { key: 'viewerStakes'; args: unknown; type: Maybe<Of<'Stakes'>> };
    wait: { key: 'wait'; args: unknown; type: Maybe<Of<'Wait'>> };
    winner: { key: 'winner'; args: unknown; type: Maybe<Of<'Player'>> };
  }
  MatchConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MatchEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Match'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  MatchEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Match'> };
  }
  MatchImportPayload: {
    duplicate: { key: 'duplicate'; args: unknown; type: boolean };
    guessedEncoding: { key: 'guessedEncoding'; args: unknown; type: Maybe<string> };
    match: { key: 'matchId'; args: unknown; type: Maybe<Of<'Match'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    record: { key: 'record'; args: unknown; type: Maybe<Of<'GameRecord'>> };
    sheet: { key: 'sheet'; args: unknown; type: Maybe<string> };
    sheets: { key: 'sheets'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    warnings: { key: 'warnings'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
  }
  MatchOffer: {
    closeEarly: { key: 'closeEarly'; args: unknown; type: boolean };
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    expiresAt: { key: 'expiresAt'; args: unknown; type: number | string | Date };
    game: { key: 'game'; args: unknown; type: Game };
    host: { key: 'hostId'; args: unknown; type: Maybe<Of<'Player'>> };
    id: { key: 'id'; args: unknown; type: string };
    league: { key: 'leagueId'; args: unknown; type: Of<'League'> };
    match: { key: 'matchId'; args: unknown; type: Maybe<Of<'Match'>> };
    opponent: { key: 'opponentId'; args: unknown; type: Maybe<Of<'Player'>> };
    players: { key: 'players'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly newestFirst: boolean }; type: Of<'PlayerConnection'> };
    rated: { key: 'rated'; args: unknown; type: boolean };
    rematchOf: { key: 'rematchOf'; args: unknown; type: Maybe<Of<'Match'>> };
    settings: { key: 'settings'; args: unknown; type: Of<'MatchSettings'> };
    status: { key: 'status'; args: unknown; type: OfferStatus };
    timing: { key: 'timing'; args: unknown; type: Maybe<Of<'Timing'>> };
    title: { key: 'title'; args: unknown; type: Maybe<string> };
    url: { key: 'url'; args: unknown; type: string };
    viewerCanJoin: { key: 'viewerCanJoin'; args: unknown; type: boolean };
    viewerCanManage: { key: 'viewerCanManage'; args: unknown; type: boolean };
    viewerHasJoined: { key: 'viewerHasJoined'; args: unknown; type: boolean };
  }
  MatchOfferConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MatchOfferEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MatchOffer'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  MatchOfferEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'MatchOffer'> };
  }
  MatchPayload: {
    match: { key: 'matchId'; args: unknown; type: Maybe<Of<'Match'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    warnings: { key: 'warnings'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
  }
  MatchRound: {
    closed: { key: 'closed'; args: unknown; type: boolean };
    closedAt: { key: 'closedAt'; args: unknown; type: Maybe<number | string | Date> };
    dividend: { key: 'dividend'; args: unknown; type: Maybe<string> };
    eliminated: { key: 'eliminated'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'SeatConnection'> };
    id: { key: 'id'; args: unknown; type: string };
    noThrows: { key: 'noThrows'; args: unknown; type: Maybe<number> };
    number: { key: 'number'; args: unknown; type: number };
    remainingCount: { key: 'remainingCount'; args: unknown; type: number };
    scorer: { key: 'scorerId'; args: unknown; type: Maybe<Of<'Player'>> };
    scores: { key: 'scores'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Score'>>> };
    tally: { key: 'tally'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ChoiceCount'>>> };
    throws: { key: 'throws'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'ThrowConnection'> };
    url: { key: 'url'; args: unknown; type: string };
  }
  MatchRoundConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MatchRoundEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MatchRound'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  MatchRoundEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'MatchRound'> };
  }
  MatchSettings: {
    defence: { key: 'defence'; args: unknown; type: Maybe<Defence> };
    publishTeams: { key: 'publishTeams'; args: unknown; type: Maybe<boolean> };
    sentences: { key: 'sentences'; args: unknown; type: Maybe<boolean> };
    target: { key: 'target'; args: unknown; type: Maybe<number> };
    throws: { key: 'throws'; args: unknown; type: Maybe<number> };
  }
  MatchVerification: {
    commitments: { key: 'commitments'; args: unknown; type: number };
    events: { key: 'events'; args: unknown; type: number };
    holds: { key: 'holds'; args: unknown; type: boolean };
    problem: { key: 'problem'; args: unknown; type: Maybe<string> };
  }
  MatchesImportPayload: {
    addedCount: { key: 'addedCount'; args: unknown; type: number };
    guessedEncoding: { key: 'guessedEncoding'; args: unknown; type: Maybe<string> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    records: { key: 'records'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ImportedRecord'>>> };
  }
  Meeting: {
    agreedAt: { key: 'agreedAt'; args: unknown; type: Maybe<number | string | Date> };
    calendarUrl: { key: 'calendarUrl'; args: unknown; type: Maybe<string> };
    came: { key: 'came'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    closesAt: { key: 'closesAt'; args: unknown; type: number | string | Date };
    fairStart: { key: 'fairStart'; args: unknown; type: boolean };
    mayAskForTime: { key: 'mayAskForTime'; args: unknown; type: boolean };
    missedFirstThrow: { key: 'missedFirstThrow'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    opensAt: { key: 'opensAt'; args: unknown; type: Maybe<number | string | Date> };
    proposal: { key: 'proposal'; args: unknown; type: Maybe<Of<'TimeProposal'>> };
    timeRequest: { key: 'timeRequest'; args: unknown; type: Maybe<Of<'TimeRequest'>> };
    wouldLose: { key: 'wouldLose'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
  }
  Mention: {
    after: { key: 'after'; args: unknown; type: string };
    before: { key: 'before'; args: unknown; type: string };
    id: { key: 'id'; args: unknown; type: string };
    kind: { key: 'kind'; args: unknown; type: MentionKind };
    name: { key: 'name'; args: unknown; type: string };
  }
  MentionConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MentionEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Mention'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  MentionEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Mention'> };
  }
  MentionsBlankPayload: {
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  Message: {
    author: { key: 'authorId'; args: unknown; type: Of<'Player'> };
    id: { key: 'id'; args: unknown; type: string };
    kind: { key: 'kind'; args: unknown; type: MessageKind };
    match: { key: 'matchId'; args: unknown; type: Of<'Match'> };
    place: { key: 'place'; args: unknown; type: MessagePlace };
    recipient: { key: 'recipientId'; args: unknown; type: Maybe<Of<'Player'>> };
    round: { key: 'round'; args: unknown; type: number };
    sentAt: { key: 'sentAt'; args: unknown; type: number | string | Date };
    text: { key: 'text'; args: unknown; type: Maybe<string> };
  }
  MessageConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MessageEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Message'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  MessageEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Message'> };
  }
  MessageReport: {
    id: { key: 'id'; args: unknown; type: string };
    message: { key: 'messageId'; args: unknown; type: Of<'Message'> };
    reason: { key: 'reason'; args: unknown; type: Maybe<string> };
    reportedAt: { key: 'reportedAt'; args: unknown; type: number | string | Date };
    reporter: { key: 'reporterId'; args: unknown; type: Of<'Player'> };
  }
  MessageReportConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MessageReportEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'MessageReport'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  MessageReportEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'MessageReport'> };
  }
  MessageSendPayload: {
    message: { key: 'messageId'; args: unknown; type: Maybe<Of<'Message'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    talk: { key: 'talkId'; args: unknown; type: Maybe<Of<'Talk'>> };
  }
  ModerationPayload: {
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  Mutation: {
    accountCreate: { key: 'accountCreate'; args: { readonly input: AccountCreateInput }; type: Of<'SessionPayload'> };
    accountDelete: { key: 'accountDelete'; args: { readonly input: AccountDeleteInput }; type: Of<'ViewerPayload'> };
    accountSuspend: { key: 'accountSuspend'; args: { readonly input: AccountSuspendInput }; type: Of<'AdministrationPayload'> };
    accountUnsuspend: { key: 'accountUnsuspend'; args: { readonly input: AccountInput }; type: Of<'AdministrationPayload'> };
    accountUpdate: { key: 'accountUpdate'; args: { readonly input: AccountUpdateInput }; type: Of<'ViewerPayload'> };
    administratorAdd: { key: 'administratorAdd'; args: { readonly input: AccountInput }; type: Of<'AdministrationPayload'> };
    administratorClaim: { key: 'administratorClaim'; args: { readonly input: AdministratorClaimInput }; type: Of<'AdministrationPayload'> };
    administratorRemove: { key: 'administratorRemove'; args: { readonly input: AccountInput }; type: Of<'AdministrationPayload'> };
    announcementDelete: { key: 'announcementDelete'; args: { readonly input: AnnouncementDeleteInput }; type: Of<'AnnouncementPayload'> };
    announcementPost: { key: 'announcementPost'; args: { readonly input: AnnouncementPostInput }; type: Of<'AnnouncementPayload'> };
    announcementUpdate: { key: 'announcementUpdate'; args: { readonly input: AnnouncementUpdateInput }; type: Of<'AnnouncementPayload'> };
    appealRaise: { key: 'appealRaise'; args: { readonly input: AppealRaiseInput }; type: Of<'MatchPayload'> };
    appealRule: { key: 'appealRule'; args: { readonly input: AppealRuleInput }; type: Of<'MatchPayload'> };
    banLift: { key: 'banLift'; args: { readonly input: BanLiftInput }; type: Of<'LeaguePayload'> };
    botsAdd: { key: 'botsAdd'; args: { readonly input: BotsAddInput }; type: Of<'BotsAddPayload'> };
    challengeAnswer: { key: 'challengeAnswer'; args: { readonly input: ChallengeAnswerInput }; type: Of<'MatchPayload'> };
    challengeRaise: { key: 'challengeRaise'; args: { readonly input: ChallengeRaiseInput }; type: Of<'MatchPayload'> };
    challengeRule: { key: 'challengeRule'; args: { readonly input: ChallengeRuleInput }; type: Of<'MatchPayload'> };
    chatMute: { key: 'chatMute'; args: { readonly input: ChatMuteInput }; type: Of<'ModerationPayload'> };
    chatSend: { key: 'chatSend'; args: { readonly input: ChatSendInput }; type: Of<'ChatSendPayload'> };
    claimLinkCreate: { key: 'claimLinkCreate'; args: { readonly input: PlayerInput }; type: Of<'ClaimLinkPayload'> };
    deadHeatSettle: { key: 'deadHeatSettle'; args: { readonly input: DeadHeatSettleInput }; type: Of<'StagePayload'> };
    deadlineExtend: { key: 'deadlineExtend'; args: { readonly input: DeadlineExtendInput }; type: Of<'MatchPayload'> };
    emailVerificationRequest: { key: 'emailVerificationRequest'; args: { readonly input?: Maybe<EmailVerificationRequestInput> }; type: Of<'ViewerPayload'> };
    entrantAdd: { key: 'entrantAdd'; args: { readonly input: EntrantInput }; type: Of<'StagePayload'> };
    entrantLeave: { key: 'entrantLeave'; args: { readonly input: EntrantInput }; type: Of<'StagePayload'> };
    entrantReinstate: { key: 'entrantReinstate'; args: { readonly input: EntrantInput }; type: Of<'StagePayload'> };
    entrantReturn: { key: 'entrantReturn'; args: { readonly input: EntrantInput }; type: Of<'StagePayload'> };
    entrantSubstitute: { key: 'entrantSubstitute'; args: { readonly input: EntrantSubstituteInput }; type: Of<'StagePayload'> };
    entrantWithdraw: { key: 'entrantWithdraw'; args: { readonly input: EntrantInput }; type: Of<'StagePayload'> };
    fixtureKeep: { key: 'fixtureKeep'; args: { readonly input: FixtureKeepInput }; type: Of<'FixturePayload'> };
    fixtureMoreTimeAnswer: { key: 'fixtureMoreTimeAnswer'; args: { readonly input: FixtureMoreTimeAnswerInput }; type: Of<'FixturePayload'> };
    fixtureMoreTimeRequest: { key: 'fixtureMoreTimeRequest'; args: { readonly input: FixtureMoreTimeRequestInput }; type: Of<'FixturePayload'> };
    fixtureMove: { key: 'fixtureMove'; args: { readonly input: FixtureMoveInput }; type: Of<'FixturePayload'> };
    fixtureReplay: { key: 'fixtureReplay'; args: { readonly input: FixtureReplayInput }; type: Of<'FixturePayload'> };
    fixtureTimeAccept: { key: 'fixtureTimeAccept'; args: { readonly input: FixtureTimeInput }; type: Of<'FixturePayload'> };
    fixtureTimeDecline: { key: 'fixtureTimeDecline'; args: { readonly input: FixtureTimeDeclineInput }; type: Of<'FixturePayload'> };
    fixtureTimePropose: { key: 'fixtureTimePropose'; args: { readonly input: FixtureTimeInput }; type: Of<'FixturePayload'> };
    founderAdd: { key: 'founderAdd'; args: { readonly input: AccountInput }; type: Of<'AdministrationPayload'> };
    founderRemove: { key: 'founderRemove'; args: { readonly input: AccountInput }; type: Of<'AdministrationPayload'> };
    guestCreate: { key: 'guestCreate'; args: { readonly input?: Maybe<GuestCreateInput> }; type: Of<'SessionPayload'> };
    invitationAccept: { key: 'invitationAccept'; args: { readonly input: InvitationAcceptInput }; type: Of<'MailPreferencesPayload'> };
    invitationsSend: { key: 'invitationsSend'; args: { readonly input: InvitationsSendInput }; type: Of<'InvitationsSendPayload'> };
    inviteCodeRenew: { key: 'inviteCodeRenew'; args: { readonly input: InviteCodeRenewInput }; type: Of<'LeaguePayload'> };
    joinRequestSend: { key: 'joinRequestSend'; args: { readonly input: JoinRequestSendInput }; type: Of<'JoinRequestPayload'> };
    joinRequestWithdraw: { key: 'joinRequestWithdraw'; args: { readonly input: JoinRequestWithdrawInput }; type: Of<'JoinRequestPayload'> };
    joinRequestsApprove: { key: 'joinRequestsApprove'; args: { readonly input: JoinRequestsApproveInput }; type: Of<'LeaguePayload'> };
    joinRequestsDecline: { key: 'joinRequestsDecline'; args: { readonly input: JoinRequestsDeclineInput }; type: Of<'LeaguePayload'> };
    leagueArchive: { key: 'leagueArchive'; args: { readonly input: LeagueInput }; type: Of<'LeaguePayload'> };
    leagueCreate: { key: 'leagueCreate'; args: { readonly input: LeagueCreateInput }; type: Of<'LeaguePayload'> };
    leagueDelete: { key: 'leagueDelete'; args: { readonly input: LeagueDeleteInput }; type: Of<'LeaguePayload'> };
    leagueHide: { key: 'leagueHide'; args: { readonly input: LeagueReasonInput }; type: Of<'LeaguePayload'> };
    leagueImport: { key: 'leagueImport'; args: { readonly input: LeagueImportInput }; type: Of<'LeagueImportPayload'> };
    leagueJoin: { key: 'leagueJoin'; args: { readonly input: LeagueJoinInput }; type: Of<'PlayerPayload'> };
    leagueKeysRevoke: { key: 'leagueKeysRevoke'; args: { readonly input: LeagueKeysRevokeInput }; type: Of<'LeaguePayload'> };
    leagueLogoUpdate: { key: 'leagueLogoUpdate'; args: { readonly input: LeagueLogoUpdateInput }; type: Of<'LeaguePayload'> };
    leagueReopen: { key: 'leagueReopen'; args: { readonly input: LeagueInput }; type: Of<'LeaguePayload'> };
    leagueRestore: { key: 'leagueRestore'; args: { readonly input: LeagueInput }; type: Of<'LeaguePayload'> };
    leagueRulesUpdate: { key: 'leagueRulesUpdate'; args: { readonly input: LeagueRulesUpdateInput }; type: Of<'LeaguePayload'> };
    leagueUnhide: { key: 'leagueUnhide'; args: { readonly input: LeagueInput }; type: Of<'LeaguePayload'> };
    leagueUpdate: { key: 'leagueUpdate'; args: { readonly input: LeagueUpdateInput }; type: Of<'LeaguePayload'> };
    leagueVisit: { key: 'leagueVisit'; args: { readonly input: LeagueReasonInput }; type: Of<'LeaguePayload'> };
    mailPreferencesUpdate: { key: 'mailPreferencesUpdate'; args: { readonly input: MailPreferencesUpdateInput }; type: Of<'MailPreferencesPayload'> };
    matchConcede: { key: 'matchConcede'; args: { readonly input: MatchConcedeInput }; type: Of<'MatchPayload'> };
    matchForfeit: { key: 'matchForfeit'; args: { readonly input: MatchForfeitInput }; type: Of<'MatchPayload'> };
    matchImport: { key: 'matchImport'; args: { readonly input: MatchImportInput }; type: Of<'MatchImportPayload'> };
    matchMoveOn: { key: 'matchMoveOn'; args: { readonly input: MatchMoveOnInput }; type: Of<'MatchPayload'> };
    matchPause: { key: 'matchPause'; args: { readonly input: MatchPauseInput }; type: Of<'MatchPayload'> };
    matchReady: { key: 'matchReady'; args: { readonly input: MatchReadyInput }; type: Of<'MatchPayload'> };
    matchRematch: { key: 'matchRematch'; args: { readonly input: MatchRematchInput }; type: Of<'OfferPayload'> };
    matchResume: { key: 'matchResume'; args: { readonly input: MatchResumeInput }; type: Of<'MatchPayload'> };
    matchStart: { key: 'matchStart'; args: { readonly input: MatchStartInput }; type: Of<'MatchPayload'> };
    matchTimeAccept: { key: 'matchTimeAccept'; args: { readonly input: MatchTimeInput }; type: Of<'MatchPayload'> };
    matchTimeDecline: { key: 'matchTimeDecline'; args: { readonly input: MatchTimeDeclineInput }; type: Of<'MatchPayload'> };
    matchTimePropose: { key: 'matchTimePropose'; args: { readonly input: MatchTimeInput }; type: Of<'MatchPayload'> };
    matchUnready: { key: 'matchUnready'; args: { readonly input: MatchUnreadyInput }; type: Of<'MatchPayload'> };
    matchVoid: { key: 'matchVoid'; args: { readonly input: MatchVoidInput }; type: Of<'MatchPayload'> };
    matchesImport: { key: 'matchesImport'; args: { readonly input: MatchesImportInput }; type: Of<'MatchesImportPayload'> };
    mentionsBlank: { key: 'mentionsBlank'; args: { readonly input: MentionsBlankInput }; type: Of<'MentionsBlankPayload'> };
    messageModerate: { key: 'messageModerate'; args: { readonly input: MessageModerateInput }; type: Of<'ModerationPayload'> };
    messageReport: { key: 'messageReport'; args: { readonly input: MessageReportInput }; type: Of<'ModerationPayload'> };
    messageSend: { key: 'messageSend'; args: { readonly input: MessageSendInput }; type: Of<'MessageSendPayload'> };
    moreTimeAnswer: { key: 'moreTimeAnswer'; args: { readonly input: MoreTimeAnswerInput }; type: Of<'MatchPayload'> };
    moreTimeRequest: { key: 'moreTimeRequest'; args: { readonly input: MoreTimeRequestInput }; type: Of<'MatchPayload'> };
    notificationPreferencesUpdate: { key: 'notificationPreferencesUpdate'; args: { readonly input: NotificationPreferencesUpdateInput }; type: Of<'NotificationPreferencesPayload'> };
    notificationsMarkRead: { key: 'notificationsMarkRead'; args: { readonly input: NotificationsMarkReadInput }; type: Of<'NotificationsMarkReadPayload'> };
    offerAccept: { key: 'offerAccept'; args: { readonly input: OfferInput }; type: Of<'OfferPayload'> };
    offerCancel: { key: 'offerCancel'; args: { readonly input: OfferInput }; type: Of<'OfferPayload'> };
    offerCreate: { key: 'offerCreate'; args: { readonly input: OfferCreateInput }; type: Of<'OfferPayload'> };
    offerDecline: { key: 'offerDecline'; args: { readonly input: OfferInput }; type: Of<'OfferPayload'> };
    offerSeatBot: { key: 'offerSeatBot'; args: { readonly input: OfferSeatBotInput }; type: Of<'OfferPayload'> };
    offerStart: { key: 'offerStart'; args: { readonly input: OfferInput }; type: Of<'OfferPayload'> };
    organizerAdd: { key: 'organizerAdd'; args: { readonly input: PlayerInput }; type: Of<'LeaguePayload'> };
    organizerRemove: { key: 'organizerRemove'; args: { readonly input: OrganizerRemoveInput }; type: Of<'LeaguePayload'> };
    pairingsSwap: { key: 'pairingsSwap'; args: { readonly input: PairingsSwapInput }; type: Of<'StagePayload'> };
    passwordReset: { key: 'passwordReset'; args: { readonly input: PasswordResetInput }; type: Of<'SessionPayload'> };
    passwordResetRequest: { key: 'passwordResetRequest'; args: { readonly input: PasswordResetRequestInput }; type: Of<'PasswordResetRequestPayload'> };
    pastSeasonAdd: { key: 'pastSeasonAdd'; args: { readonly input: PastSeasonAddInput }; type: Of<'PastSeasonPayload'> };
    pastSeasonDelete: { key: 'pastSeasonDelete'; args: { readonly input: PastSeasonDeleteInput }; type: Of<'PastSeasonPayload'> };
    placementUpdate: { key: 'placementUpdate'; args: { readonly input: PlacementUpdateInput }; type: Of<'PlayerPayload'> };
    playerAdd: { key: 'playerAdd'; args: { readonly input: PlayerAddInput }; type: Of<'PlayerPayload'> };
    playerClaim: { key: 'playerClaim'; args: { readonly input: PlayerClaimInput }; type: Of<'PlayerPayload'> };
    playerErase: { key: 'playerErase'; args: { readonly input: PlayerEraseInput }; type: Of<'PlayerErasePayload'> };
    playerMute: { key: 'playerMute'; args: { readonly input: PlayerMuteInput }; type: Of<'ModerationPayload'> };
    playerNameReset: { key: 'playerNameReset'; args: { readonly input: PlayerNameResetInput }; type: Of<'AdministrationPayload'> };
    playerRemove: { key: 'playerRemove'; args: { readonly input: PlayerRemoveInput }; type: Of<'PlayerPayload'> };
    playerRestore: { key: 'playerRestore'; args: { readonly input: PlayerInput }; type: Of<'PlayerPayload'> };
    playerUpdate: { key: 'playerUpdate'; args: { readonly input: PlayerUpdateInput }; type: Of<'PlayerPayload'> };
    playersMerge: { key: 'playersMerge'; args: { readonly input: PlayersMergeInput }; type: Of<'PlayersMergePayload'> };
    practiceStart: { key: 'practiceStart'; args: { readonly input: PracticeStartInput }; type: Of<'MatchPayload'> };
    pushSubscriptionCreate: { key: 'pushSubscriptionCreate'; args: { readonly input: PushSubscriptionCreateInput }; type: Of<'PushSubscriptionPayload'> };
    pushSubscriptionDelete: { key: 'pushSubscriptionDelete'; args: { readonly input: PushSubscriptionDeleteInput }; type: Of<'PushSubscriptionPayload'> };
    recordCorrect: { key: 'recordCorrect'; args: { readonly input: RecordCorrectInput }; type: Of<'MatchPayload'> };
    refereeCall: { key: 'refereeCall'; args: { readonly input: VerdictInput }; type: Of<'MatchPayload'> };
    reportSend: { key: 'reportSend'; args: { readonly input: ReportSendInput }; type: Of<'AdministrationPayload'> };
    reportSettle: { key: 'reportSettle'; args: { readonly input: ReportSettleInput }; type: Of<'AdministrationPayload'> };
    resultConfirm: { key: 'resultConfirm'; args: { readonly input: ResultReportInput }; type: Of<'ResultReportPayload'> };
    resultCorrect: { key: 'resultCorrect'; args: { readonly input: ResultCorrectInput }; type: Of<'MatchPayload'> };
    resultDispute: { key: 'resultDispute'; args: { readonly input: ReportedMatchInput }; type: Of<'ResultReportPayload'> };
    resultRecord: { key: 'resultRecord'; args: { readonly input: ResultRecordInput }; type: Of<'MatchPayload'> };
    resultReport: { key: 'resultReport'; args: { readonly input: ResultReportInput }; type: Of<'ResultReportPayload'> };
    resultReportWithdraw: { key: 'resultReportWithdraw'; args: { readonly input: ReportedMatchInput }; type: Of<'ResultReportPayload'> };
    resultsImport: { key: 'resultsImport'; args: { readonly input: ResultsImportInput }; type: Of<'ResultsImportPayload'> };
    rosterImport: { key: 'rosterImport'; args: { readonly input: RosterImportInput }; type: Of<'RosterImportPayload'> };
    rosterPlaceClaim: { key: 'rosterPlaceClaim'; args: { readonly input: PlayerInput }; type: Of<'PlayerPayload'> };
    roundClose: { key: 'roundClose'; args: { readonly input: RoundCloseInput }; type: Of<'MatchPayload'> };
    roundEnter: { key: 'roundEnter'; args: { readonly input: RoundEnterInput }; type: Of<'MatchPayload'> };
    scorekeeperAdd: { key: 'scorekeeperAdd'; args: { readonly input: PlayerInput }; type: Of<'LeaguePayload'> };
    scorekeeperRemove: { key: 'scorekeeperRemove'; args: { readonly input: PlayerInput }; type: Of<'LeaguePayload'> };
    seasonClose: { key: 'seasonClose'; args: { readonly input: SeasonCloseInput }; type: Of<'SeasonPayload'> };
    seasonCopy: { key: 'seasonCopy'; args: { readonly input: SeasonCopyInput }; type: Of<'SeasonPayload'> };
    seasonCreate: { key: 'seasonCreate'; args: { readonly input: SeasonCreateInput }; type: Of<'SeasonPayload'> };
    seasonDelete: { key: 'seasonDelete'; args: { readonly input: SeasonInput }; type: Of<'LeaguePayload'> };
    seasonExtend: { key: 'seasonExtend'; args: { readonly input: SeasonExtendInput }; type: Of<'SeasonPayload'> };
    seasonHide: { key: 'seasonHide'; args: { readonly input: SeasonInput }; type: Of<'SeasonPayload'> };
    seasonPause: { key: 'seasonPause'; args: { readonly input: SeasonPauseInput }; type: Of<'SeasonPayload'> };
    seasonRename: { key: 'seasonRename'; args: { readonly input: SeasonRenameInput }; type: Of<'SeasonPayload'> };
    seasonReopen: { key: 'seasonReopen'; args: { readonly input: SeasonInput }; type: Of<'SeasonPayload'> };
    seasonResume: { key: 'seasonResume'; args: { readonly input: SeasonResumeInput }; type: Of<'SeasonPayload'> };
    seasonStart: { key: 'seasonStart'; args: { readonly input: SeasonStartInput }; type: Of<'SeasonPayload'> };
    seasonUnhide: { key: 'seasonUnhide'; args: { readonly input: SeasonInput }; type: Of<'SeasonPayload'> };
    sessionCreate: { key: 'sessionCreate'; args: { readonly input: SessionCreateInput }; type: Of<'SessionPayload'> };
    sessionDelete: { key: 'sessionDelete'; args: { readonly input?: Maybe<SessionDeleteInput> }; type: Of<'ViewerPayload'> };
    sessionsEnd: { key: 'sessionsEnd'; args: { readonly input?: Maybe<SessionsEndInput> }; type: Of<'ViewerPayload'> };
    signInLinkRequest: { key: 'signInLinkRequest'; args: { readonly input: SignInLinkRequestInput }; type: Of<'SignInLinkRequestPayload'> };
    signInLinkUse: { key: 'signInLinkUse'; args: { readonly input: SignInLinkUseInput }; type: Of<'SessionPayload'> };
    signUpCheckIn: { key: 'signUpCheckIn'; args: { readonly input: SignUpCheckInInput }; type: Of<'SignUpPayload'> };
    signUpDraw: { key: 'signUpDraw'; args: { readonly input: SignUpDrawInput }; type: Of<'SignUpPayload'> };
    signUpDrawUndo: { key: 'signUpDrawUndo'; args: { readonly input: SignUpDrawUndoInput }; type: Of<'SignUpPayload'> };
    signUpJoin: { key: 'signUpJoin'; args: { readonly input: SignUpEntryInput }; type: Of<'SignUpPayload'> };
    signUpLeave: { key: 'signUpLeave'; args: { readonly input: SignUpEntryInput }; type: Of<'SignUpPayload'> };
    signUpUpdate: { key: 'signUpUpdate'; args: { readonly input: SignUpUpdateInput }; type: Of<'SignUpPayload'> };
    singleSignOnFinish: { key: 'singleSignOnFinish'; args: { readonly input: SingleSignOnFinishInput }; type: Of<'SingleSignOnFinishPayload'> };
    singleSignOnStart: { key: 'singleSignOnStart'; args: { readonly input?: Maybe<SingleSignOnStartInput> }; type: Of<'SingleSignOnStartPayload'> };
    siteUpdate: { key: 'siteUpdate'; args: { readonly input: SiteUpdateInput }; type: Of<'AdministrationPayload'> };
    squadRename: { key: 'squadRename'; args: { readonly input: SquadRenameInput }; type: Of<'SeasonPayload'> };
    squadsUpdate: { key: 'squadsUpdate'; args: { readonly input: SquadsUpdateInput }; type: Of<'SeasonPayload'> };
    stageCreate: { key: 'stageCreate'; args: { readonly input: StageCreateInput }; type: Of<'StagePayload'> };
    stageDelete: { key: 'stageDelete'; args: { readonly input: StageInput }; type: Of<'SeasonPayload'> };
    stageExtend: { key: 'stageExtend'; args: { readonly input: StageExtendInput }; type: Of<'StagePayload'> };
    stageFinish: { key: 'stageFinish'; args: { readonly input: StageInput }; type: Of<'StagePayload'> };
    stagePause: { key: 'stagePause'; args: { readonly input: StagePauseInput }; type: Of<'StagePayload'> };
    stageResume: { key: 'stageResume'; args: { readonly input: StageInput }; type: Of<'StagePayload'> };
    stageRoundsSet: { key: 'stageRoundsSet'; args: { readonly input: StageRoundsSetInput }; type: Of<'StagePayload'> };
    stageStart: { key: 'stageStart'; args: { readonly input: StageInput }; type: Of<'StagePayload'> };
    stageTablesSet: { key: 'stageTablesSet'; args: { readonly input: StageTablesSetInput }; type: Of<'StagePayload'> };
    stageUpdate: { key: 'stageUpdate'; args: { readonly input: StageUpdateInput }; type: Of<'StagePayload'> };
    teamAppointWhip: { key: 'teamAppointWhip'; args: { readonly input: TeamMemberInput }; type: Of<'TeamPayload'> };
    teamCall: { key: 'teamCall'; args: { readonly input: TeamCallInput }; type: Of<'TeamPayload'> };
    teamFound: { key: 'teamFound'; args: { readonly input: TeamFoundInput }; type: Of<'TeamPayload'> };
    teamInvite: { key: 'teamInvite'; args: { readonly input: TeamInviteInput }; type: Of<'TeamPayload'> };
    teamJoin: { key: 'teamJoin'; args: { readonly input: TeamInput }; type: Of<'TeamPayload'> };
    teamLeave: { key: 'teamLeave'; args: { readonly input: TeamInput }; type: Of<'TeamPayload'> };
    teamPledge: { key: 'teamPledge'; args: { readonly input: TeamPledgeInput }; type: Of<'TeamPayload'> };
    teamThrowOut: { key: 'teamThrowOut'; args: { readonly input: TeamMemberInput }; type: Of<'TeamPayload'> };
    throwLinkSubmit: { key: 'throwLinkSubmit'; args: { readonly input: ThrowLinkSubmitInput }; type: Of<'ThrowLinkSubmitPayload'> };
    throwSubmit: { key: 'throwSubmit'; args: { readonly input: ThrowSubmitInput }; type: Of<'ThrowSubmitPayload'> };
    tokenCreate: { key: 'tokenCreate'; args: { readonly input: TokenCreateInput }; type: Of<'TokenCreatePayload'> };
    tokenRevoke: { key: 'tokenRevoke'; args: { readonly input: TokenRevokeInput }; type: Of<'ViewerPayload'> };
    tournamentCreate: { key: 'tournamentCreate'; args: { readonly input: TournamentCreateInput }; type: Of<'SignUpPayload'> };
    unjoinedRuleSet: { key: 'unjoinedRuleSet'; args: { readonly input: UnjoinedRuleSetInput }; type: Of<'StagePayload'> };
    verdictAccept: { key: 'verdictAccept'; args: { readonly input: VerdictInput }; type: Of<'MatchPayload'> };
    walkInJoin: { key: 'walkInJoin'; args: { readonly input: WalkInJoinInput }; type: Of<'WalkInJoinPayload'> };
    webhookCreate: { key: 'webhookCreate'; args: { readonly input: WebhookCreateInput }; type: Of<'WebhookSecretPayload'> };
    webhookDelete: { key: 'webhookDelete'; args: { readonly input: WebhookDeleteInput }; type: Of<'LeaguePayload'> };
    webhookDeliveryResend: { key: 'webhookDeliveryResend'; args: { readonly input: WebhookDeliveryInput }; type: Of<'WebhookDeliveryPayload'> };
    webhookDeliverySkip: { key: 'webhookDeliverySkip'; args: { readonly input: WebhookDeliveryInput }; type: Of<'WebhookDeliveryPayload'> };
    webhookSecretRotate: { key: 'webhookSecretRotate'; args: { readonly input: WebhookSecretRotateInput }; type: Of<'WebhookSecretPayload'> };
    webhookTest: { key: 'webhookTest'; args: { readonly input: WebhookTestInput }; type: Of<'WebhookDeliveryPayload'> };
    webhookUpdate: { key: 'webhookUpdate'; args: { readonly input: WebhookUpdateInput }; type: Of<'WebhookPayload'> };
    wordListUpdate: { key: 'wordListUpdate'; args: { readonly input: WordListUpdateInput }; type: Of<'WordListPayload'> };
  }
  Notification: {
    body: { key: 'body'; args: unknown; type: string };
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    id: { key: 'id'; args: unknown; type: string };
    kind: { key: 'kind'; args: unknown; type: string };
    matchId: { key: 'matchId'; args: unknown; type: Maybe<string> };
    read: { key: 'read'; args: unknown; type: boolean };
    title: { key: 'title'; args: unknown; type: string };
    urgent: { key: 'urgent'; args: unknown; type: boolean };
    url: { key: 'url'; args: unknown; type: string };
  }
  NotificationConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'NotificationEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Notification'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  NotificationEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Notification'> };
  }
  NotificationPreferences: {
    channels: { key: 'channels'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ChannelPreferences'>>> };
    digestAt: { key: 'digestAt'; args: unknown; type: Maybe<string> };
    quietHours: { key: 'quietHours'; args: unknown; type: Maybe<Of<'QuietHours'>> };
    timeZone: { key: 'timeZone'; args: unknown; type: Maybe<string> };
  }
  NotificationPreferencesPayload: {
    preferences: { key: 'preferences'; args: unknown; type: Maybe<Of<'NotificationPreferences'>> };
  }
  NotificationsMarkReadPayload: {
    viewer: { key: 'viewerId'; args: unknown; type: Maybe<Of<'Viewer'>> };
  }
  OfferPayload: {
    offer: { key: 'offerId'; args: unknown; type: Maybe<Of<'MatchOffer'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  Organizer: {
    id: { key: 'id'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
  }
  PageInfo: {
    endCursor: { key: 'endCursor'; args: unknown; type: Maybe<string> };
    hasNextPage: { key: 'hasNextPage'; args: unknown; type: boolean };
    hasPreviousPage: { key: 'hasPreviousPage'; args: unknown; type: boolean };
    startCursor: { key: 'startCursor'; args: unknown; type: Maybe<string> };
  }
  PasswordResetRequestPayload: {
  }
  PastChances: {
    at: { key: 'at'; args: unknown; type: number | string | Date };
    chances: { key: 'chances'; args: unknown; type: Of<'Chances'> };
    round: { key: 'round'; args: unknown; type: number };
  }
  PastSeason: {
    champions: { key: 'championIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    id: { key: 'id'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
    year: { key: 'year'; args: unknown; type: number };
  }
  PastSeasonConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'PastSeasonEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'PastSeason'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  PastSeasonEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'PastSeason'> };
  }
  PastSeasonPayload: {
    pastSeason: { key: 'pastSeasonId'; args: unknown; type: Maybe<Of<'PastSeason'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  PersonalToken: {
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    id: { key: 'id'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
    scopes: { key: 'scopes'; args: unknown; type: ReadonlyArray<Awaitable<TokenScope>> };
  }
  Placement: {
    division: { key: 'division'; args: unknown; type: Maybe<string> };
    seed: { key: 'seed'; args: unknown; type: Maybe<number> };
    squad: { key: 'squad'; args: unknown; type: Maybe<string> };
  }
  Player: {
    calendarUrl: { key: 'calendarUrl'; args: unknown; type: string };
    claimed: { key: 'claimed'; args: unknown; type: boolean };
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    email: { key: 'email'; args: unknown; type: Maybe<string> };
    erased: { key: 'erased'; args: unknown; type: boolean };
    fixtures: { key: 'fixtures'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly finished?: Maybe<boolean>; readonly first?: Maybe<number>; readonly last?: Maybe<number> }; type: Of<'FixtureConnection'> };
    habits: { key: 'habits'; args: { readonly game: Game }; type: Of<'Habits'> };
    headToHead: { key: 'headToHead'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly game?: Maybe<Game>; readonly opponentId?: Maybe<string> }; type: Of<'HeadToHeadConnection'> };
    honours: { key: 'honours'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'HonourConnection'> };
    houseBot: { key: 'houseBot'; args: unknown; type: Maybe<Of<'HouseBot'>> };
    id: { key: 'id'; args: unknown; type: string };
    isViewer: { key: 'isViewer'; args: unknown; type: boolean };
    kind: { key: 'kind'; args: unknown; type: PlayerKind };
    league: { key: 'leagueId'; args: unknown; type: Of<'League'> };
    mailStatus: { key: 'mailStatus'; args: unknown; type: Maybe<MailStatus> };
    matches: { key: 'matches'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<number>; readonly first?: Maybe<number>; readonly game?: Maybe<Game>; readonly opponentId?: Maybe<string>; readonly orderBy: MatchOrder; readonly rated?: Maybe<boolean>; readonly since?: Maybe<number>; readonly status?: Maybe<MatchStatus>; readonly updatedSince?: Maybe<number> }; type: Of<'MatchConnection'> };
    name: { key: 'name'; args: unknown; type: string };
    placement: { key: 'placement'; args: unknown; type: Maybe<Of<'Placement'>> };
    rating: { key: 'rating'; args: { readonly asOf?: Maybe<number>; readonly game: Game }; type: Maybe<Of<'Rating'>> };
    ratings: { key: 'ratings'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Rating'>>> };
    removed: { key: 'removed'; args: unknown; type: boolean };
    updatedAt: { key: 'updatedAt'; args: unknown; type: number | string | Date };
    url: { key: 'url'; args: unknown; type: string };
    walkIn: { key: 'walkIn'; args: unknown; type: boolean };
  }
  PlayerConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'PlayerEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  PlayerEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Player'> };
  }
  PlayerErasePayload: {
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  PlayerPayload: {
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  PlayersMergePayload: {
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  Predictability: {
    called: { key: 'called'; args: unknown; type: number };
    habits: { key: 'habits'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Habit'>>> };
    share: { key: 'share'; args: unknown; type: number };
    throws: { key: 'throws'; args: unknown; type: number };
    verdict: { key: 'verdict'; args: unknown; type: PredictabilityVerdict };
  }
  PreviewRound: {
    byes: { key: 'byeIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    closesAt: { key: 'closesAt'; args: unknown; type: Maybe<number | string | Date> };
    name: { key: 'name'; args: unknown; type: string };
    number: { key: 'number'; args: unknown; type: number };
    opensAt: { key: 'opensAt'; args: unknown; type: Maybe<number | string | Date> };
    pairs: { key: 'pairs'; args: unknown; type: ReadonlyArray<Awaitable<ReadonlyArray<Awaitable<Of<'Player'>>>>> };
  }
  Proposal: {
    basis: { key: 'basis'; args: unknown; type: RulingBasis };
    stands: { key: 'stands'; args: unknown; type: boolean };
  }
  PushSubscriptionPayload: {
  }
  Puzzle: {
    day: { key: 'day'; args: unknown; type: string };
    fragment: { key: 'fragment'; args: unknown; type: string };
    letters: { key: 'letters'; args: unknown; type: ReadonlyArray<Awaitable<Of<'PuzzleLetter'>>> };
    line: { key: 'line'; args: unknown; type: string };
    opponentFragment: { key: 'opponentFragment'; args: unknown; type: string };
    opponentHands: { key: 'opponentHands'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    opponentLine: { key: 'opponentLine'; args: unknown; type: string };
    opponentWord: { key: 'opponentWord'; args: unknown; type: string };
    pointsNeeded: { key: 'pointsNeeded'; args: unknown; type: number };
    word: { key: 'word'; args: unknown; type: string };
  }
  PuzzleLetter: {
    letter: { key: 'letter'; args: unknown; type: string };
    outcome: { key: 'outcome'; args: unknown; type: PuzzleOutcome };
  }
  Qualification: {
    count: { key: 'count'; args: unknown; type: number };
    stages: { key: 'stageIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Stage'>>> };
  }
  Query: {
    administration: { key: 'administration'; args: unknown; type: Maybe<Of<'Administration'>> };
    administratorLinkWorks: { key: 'administratorLinkWorks'; args: { readonly token: string }; type: boolean };
    announcement: { key: 'announcement'; args: { readonly id: string }; type: Maybe<Of<'Announcement'>> };
    correctionPreview: { key: 'correctionPreview'; args: { readonly input: CorrectionPreviewInput }; type: Of<'CorrectionPreview'> };
    dailyPuzzle: { key: 'dailyPuzzle'; args: { readonly day?: Maybe<string> }; type: Of<'Puzzle'> };
    entrantPreview: { key: 'entrantPreview'; args: { readonly input: EntrantPreviewInput }; type: Of<'EntrantPreview'> };
    fixture: { key: 'fixture'; args: { readonly id: string }; type: Maybe<Of<'Fixture'>> };
    invitation: { key: 'invitation'; args: { readonly code: string }; type: Maybe<Of<'Invitation'>> };
    league: { key: 'league'; args: { readonly id?: Maybe<string>; readonly slug?: Maybe<string> }; type: Maybe<Of<'League'>> };
    leagues: { key: 'leagues'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly search?: Maybe<string> }; type: Of<'LeagueConnection'> };
    mailPreferences: { key: 'mailPreferences'; args: { readonly token?: Maybe<string> }; type: Maybe<Of<'MailPreferences'>> };
    mailService: { key: 'mailService'; args: unknown; type: Of<'MailService'> };
    match: { key: 'match'; args: { readonly id: string }; type: Maybe<Of<'Match'>> };
    matchOffer: { key: 'matchOffer'; args: { readonly id: string }; type: Maybe<Of<'MatchOffer'>> };
    matchVerification: { key: 'matchVerification'; args: { readonly ifFinished: boolean; readonly matchId: string }; type: Maybe<Of<'MatchVerification'>> };
    membersOnly: { key: 'membersOnly'; args: unknown; type: boolean };
    node: { key: 'node'; args: { readonly id: string }; type: Maybe<object> };
    nodes: { key: 'nodes'; args: { readonly ids: ReadonlyArray<string> }; type: ReadonlyArray<Awaitable<Maybe<object>>> };
    notificationPreferences: { key: 'notificationPreferences'; args: unknown; type: Maybe<Of<'NotificationPreferences'>> };
    player: { key: 'player'; args: { readonly id: string }; type: Maybe<Of<'Player'>> };
    practiceLeague: { key: 'practiceLeague'; args: unknown; type: Maybe<Of<'League'>> };
    pushPublicKey: { key: 'pushPublicKey'; args: unknown; type: string };
    resetLinkWorks: { key: 'resetLinkWorks'; args: { readonly token: string }; type: boolean };
    season: { key: 'season'; args: { readonly id: string }; type: Maybe<Of<'Season'>> };
    seasonCopyPreview: { key: 'seasonCopyPreview'; args: { readonly input: SeasonCopyPreviewInput }; type: Of<'SeasonCopyPreview'> };
    signInLink: { key: 'signInLink'; args: { readonly token: string }; type: Maybe<Of<'SignInLink'>> };
    signInMethods: { key: 'signInMethods'; args: unknown; type: Of<'SignInMethods'> };
    signUpByInvitation: { key: 'signUpByInvitation'; args: unknown; type: boolean };
    site: { key: 'site'; args: unknown; type: Of<'Site'> };
    stage: { key: 'stage'; args: { readonly id: string }; type: Maybe<Of<'Stage'>> };
    stagePreview: { key: 'stagePreview'; args: { readonly input: StagePreviewInput }; type: Of<'StagePreview'> };
    throwLink: { key: 'throwLink'; args: { readonly token: string }; type: Maybe<Of<'ThrowLink'>> };
    viewer: { key: 'viewer'; args: unknown; type: Maybe<Of<'Viewer'>> };
    viewerIsGuest: { key: 'viewerIsGuest'; args: unknown; type: boolean };
    walkInsAllowed: { key: 'walkInsAllowed'; args: unknown; type: boolean };
    webhookEventTypes: { key: 'webhookEventTypes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'WebhookEventType'>>> };
    workingClaimLinks: { key: 'workingClaimLinks'; args: { readonly tokens: ReadonlyArray<string> }; type: ReadonlyArray<Awaitable<string>> };
  }
  QuietHours: {
    from: { key: 'from'; args: unknown; type: string };
    until: { key: 'until'; args: unknown; type: string };
  }
  Race: {
    contender: { key: 'contender'; args: { readonly playerId: string }; type: Maybe<Of<'Contender'>> };
    contenders: { key: 'contenders'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'ContenderConnection'> };
    method: { key: 'method'; args: unknown; type: RaceMethod };
    openFixtures: { key: 'openFixtures'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'FixtureConnection'> };
    playoff: { key: 'playoffId'; args: unknown; type: Maybe<Of<'Stage'>> };
    promoted: { key: 'promoted'; args: unknown; type: number };
    relegated: { key: 'relegated'; args: unknown; type: number };
    runs: { key: 'runs'; args: unknown; type: Maybe<number> };
    whatIf: { key: 'whatIf'; args: { readonly results: ReadonlyArray<SupposedResultInput> }; type: Of<'Race'> };
  }
  RatedRecord: {
    at: { key: 'at'; args: unknown; type: number | string | Date };
    kind: { key: 'kind'; args: unknown; type: RatedRecordKind };
    match: { key: 'matchId'; args: unknown; type: Of<'Match'> };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    value: { key: 'value'; args: unknown; type: number };
  }
  Rating: {
    deviation: { key: 'deviation'; args: unknown; type: Maybe<number> };
    draws: { key: 'draws'; args: unknown; type: number };
    exact: { key: 'exact'; args: unknown; type: Maybe<string> };
    game: { key: 'game'; args: unknown; type: Game };
    history: { key: 'history'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number>; readonly newestFirst: boolean }; type: Of<'RatingChangeConnection'> };
    historyCsvUrl: { key: 'historyCsvUrl'; args: unknown; type: string };
    id: { key: 'id'; args: unknown; type: string };
    lastChange: { key: 'lastChange'; args: unknown; type: number };
    lastPlayedAt: { key: 'lastPlayedAt'; args: unknown; type: number | string | Date };
    losses: { key: 'losses'; args: unknown; type: number };
    played: { key: 'played'; args: unknown; type: number };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    provisional: { key: 'provisional'; args: unknown; type: boolean };
    rank: { key: 'rank'; args: unknown; type: number };
    streak: { key: 'streak'; args: unknown; type: Of<'Streak'> };
    value: { key: 'value'; args: unknown; type: number };
    volatility: { key: 'volatility'; args: unknown; type: Maybe<number> };
    wins: { key: 'wins'; args: unknown; type: number };
  }
  RatingChange: {
    at: { key: 'at'; args: unknown; type: number | string | Date };
    change: { key: 'change'; args: unknown; type: number };
    deviation: { key: 'deviation'; args: unknown; type: Maybe<number> };
    exact: { key: 'exact'; args: unknown; type: Maybe<string> };
    exactChange: { key: 'exactChange'; args: unknown; type: Maybe<string> };
    id: { key: 'id'; args: unknown; type: string };
    match: { key: 'matchId'; args: unknown; type: Of<'Match'> };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    provisional: { key: 'provisional'; args: unknown; type: boolean };
    result: { key: 'result'; args: unknown; type: Maybe<SeatResult> };
    value: { key: 'value'; args: unknown; type: number };
  }
  RatingChangeConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RatingChangeEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RatingChange'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  RatingChangeEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'RatingChange'> };
  }
  RatingConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RatingEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Rating'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  RatingEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Rating'> };
  }
  RatingShift: {
    after: { key: 'after'; args: unknown; type: Maybe<number> };
    before: { key: 'before'; args: unknown; type: Maybe<number> };
    game: { key: 'game'; args: unknown; type: Game };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
  }
  Report: {
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    id: { key: 'id'; args: unknown; type: string };
    league: { key: 'leagueId'; args: unknown; type: Of<'LeagueRecord'> };
    playerAccount: { key: 'playerAccountId'; args: unknown; type: Maybe<Of<'AccountRecord'>> };
    playerId: { key: 'playerId'; args: unknown; type: Maybe<string> };
    playerName: { key: 'playerName'; args: unknown; type: Maybe<string> };
    reason: { key: 'reason'; args: unknown; type: string };
    reporter: { key: 'accountId'; args: unknown; type: Maybe<Of<'AccountRecord'>> };
    settledAt: { key: 'settledAt'; args: unknown; type: Maybe<number | string | Date> };
  }
  ReportConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ReportEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Report'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  ReportEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Report'> };
  }
  ResultClaim: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    scores: { key: 'scores'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ClaimedScore'>>> };
  }
  ResultName: {
    ambiguous: { key: 'ambiguous'; args: unknown; type: boolean };
    isNew: { key: 'isNew'; args: unknown; type: boolean };
    name: { key: 'name'; args: unknown; type: string };
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    rowCount: { key: 'rowCount'; args: unknown; type: number };
    suggestions: { key: 'suggestions'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
  }
  ResultProblem: {
    message: { key: 'message'; args: unknown; type: string };
    row: { key: 'row'; args: unknown; type: number };
  }
  ResultReport: {
    claims: { key: 'claims'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ResultClaim'>>> };
    confirmsAt: { key: 'confirmsAt'; args: unknown; type: Maybe<number | string | Date> };
    status: { key: 'status'; args: unknown; type: ResultReportStatus };
  }
  ResultReportPayload: {
    match: { key: 'matchId'; args: unknown; type: Maybe<Of<'Match'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  ResultSample: {
    day: { key: 'day'; args: unknown; type: Maybe<string> };
    ending: { key: 'ending'; args: unknown; type: MatchEnding };
    names: { key: 'names'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    points: { key: 'points'; args: unknown; type: ReadonlyArray<Awaitable<number>> };
    row: { key: 'row'; args: unknown; type: number };
  }
  ResultsImportPayload: {
    addedCount: { key: 'addedCount'; args: unknown; type: number };
    duplicateCount: { key: 'duplicateCount'; args: unknown; type: number };
    firstDay: { key: 'firstDay'; args: unknown; type: Maybe<string> };
    guessedEncoding: { key: 'guessedEncoding'; args: unknown; type: Maybe<string> };
    lastDay: { key: 'lastDay'; args: unknown; type: Maybe<string> };
    names: { key: 'names'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ResultName'>>> };
    newPlayerCount: { key: 'newPlayerCount'; args: unknown; type: number };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    problems: { key: 'problems'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ResultProblem'>>> };
    sample: { key: 'sample'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ResultSample'>>> };
    sheet: { key: 'sheet'; args: unknown; type: Maybe<string> };
    sheets: { key: 'sheets'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    warnings: { key: 'warnings'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
  }
  ReviewStep: {
    choice: { key: 'choice'; args: unknown; type: string };
    fragment: { key: 'fragment'; args: unknown; type: string };
    openHands: { key: 'openHands'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    openLetters: { key: 'openLetters'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    round: { key: 'round'; args: unknown; type: number };
    sound: { key: 'sound'; args: unknown; type: boolean };
  }
  RosterColumn: {
    field: { key: 'field'; args: unknown; type: Maybe<RosterField> };
    guessed: { key: 'guessed'; args: unknown; type: boolean };
    header: { key: 'header'; args: unknown; type: Maybe<string> };
    number: { key: 'number'; args: unknown; type: number };
  }
  RosterImportPayload: {
    addedCount: { key: 'addedCount'; args: unknown; type: number };
    columns: { key: 'columns'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RosterColumn'>>> };
    guessedEncoding: { key: 'guessedEncoding'; args: unknown; type: Maybe<string> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    rows: { key: 'rows'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RosterRow'>>> };
    sheet: { key: 'sheet'; args: unknown; type: Maybe<string> };
    sheets: { key: 'sheets'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    updatedCount: { key: 'updatedCount'; args: unknown; type: number };
    warnings: { key: 'warnings'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
  }
  RosterPlace: {
    leagueName: { key: 'leagueName'; args: unknown; type: string };
    leagueSlug: { key: 'leagueSlug'; args: unknown; type: string };
    playerId: { key: 'playerId'; args: unknown; type: string };
    playerName: { key: 'playerName'; args: unknown; type: string };
  }
  RosterRow: {
    duplicateOf: { key: 'duplicateOf'; args: unknown; type: Maybe<number> };
    email: { key: 'email'; args: unknown; type: Maybe<string> };
    name: { key: 'name'; args: unknown; type: string };
    note: { key: 'note'; args: unknown; type: Maybe<string> };
    number: { key: 'number'; args: unknown; type: number };
    placement: { key: 'placement'; args: unknown; type: Of<'Placement'> };
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    status: { key: 'status'; args: unknown; type: RosterRowStatus };
  }
  RoundRank: {
    rank: { key: 'rank'; args: unknown; type: number };
    round: { key: 'round'; args: unknown; type: number };
  }
  RoundRule: {
    bestOf: { key: 'bestOf'; args: unknown; type: Maybe<number> };
    fromRound: { key: 'fromRound'; args: unknown; type: number };
    target: { key: 'target'; args: unknown; type: Maybe<number> };
  }
  Score: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    points: { key: 'points'; args: unknown; type: number };
  }
  Season: {
    calendarUrl: { key: 'calendarUrl'; args: unknown; type: string };
    champions: { key: 'champions'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    closedAt: { key: 'closedAt'; args: unknown; type: Maybe<number | string | Date> };
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    deadHeats: { key: 'deadHeats'; args: unknown; type: ReadonlyArray<Awaitable<Of<'DeadHeat'>>> };
    decidingStage: { key: 'decidingStageId'; args: unknown; type: Maybe<Of<'Stage'>> };
    hidden: { key: 'hidden'; args: unknown; type: boolean };
    id: { key: 'id'; args: unknown; type: string };
    leaders: { key: 'leaders'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    league: { key: 'leagueId'; args: unknown; type: Of<'League'> };
    matches: { key: 'matches'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly orderBy: MatchOrder; readonly playerId?: Maybe<string>; readonly status?: Maybe<MatchStatus>; readonly updatedSince?: Maybe<number> }; type: Of<'MatchConnection'> };
    name: { key: 'name'; args: unknown; type: string };
    podium: { key: 'podium'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Honour'>>> };
    race: { key: 'race'; args: unknown; type: Maybe<Of<'SeasonRace'>> };
    signUp: { key: 'signUp'; args: unknown; type: Maybe<Of<'SignUp'>> };
    squadRules: { key: 'squadRules'; args: unknown; type: Of<'SquadRules'> };
    squadStandings: { key: 'squadStandings'; args: { readonly asOf?: Maybe<number> }; type: ReadonlyArray<Awaitable<Of<'SquadStanding'>>> };
    squads: { key: 'squads'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Squad'>>> };
    stages: { key: 'stages'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Stage'>>> };
    standing: { key: 'standing'; args: { readonly playerId: string }; type: Maybe<Of<'SeasonStanding'>> };
    standings: { key: 'standings'; args: { readonly after?: Maybe<string>; readonly asOf?: Maybe<number>; readonly first?: Maybe<number> }; type: Of<'SeasonStandingConnection'> };
    standingsCsvUrl: { key: 'standingsCsvUrl'; args: unknown; type: string };
    tournament: { key: 'tournament'; args: unknown; type: boolean };
    updatedAt: { key: 'updatedAt'; args: unknown; type: number | string | Date };
    url: { key: 'url'; args: unknown; type: string };
  }
  SeasonAlert: {
    fixture: { key: 'fixtureId'; args: unknown; type: Maybe<Of<'Fixture'>> };
    kind: { key: 'kind'; args: unknown; type: SeasonAlertKind };
    message: { key: 'message'; args: unknown; type: string };
    season: { key: 'seasonId'; args: unknown; type: Of<'Season'> };
    stage: { key: 'stageId'; args: unknown; type: Maybe<Of<'Stage'>> };
  }
  SeasonAlertConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeasonAlertEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeasonAlert'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  SeasonAlertEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'SeasonAlert'> };
  }
  SeasonChances: {
    first: { key: 'first'; args: unknown; type: number };
  }
  SeasonConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeasonEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Season'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  SeasonContender: {
    chances: { key: 'chances'; args: unknown; type: Of<'SeasonChances'> };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
  }
  SeasonContenderConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeasonContenderEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeasonContender'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  SeasonContenderEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'SeasonContender'> };
  }
  SeasonCopyPreview: {
    deadHeats: { key: 'deadHeats'; args: unknown; type: ReadonlyArray<Awaitable<Of<'DeadHeat'>>> };
    stages: { key: 'stages'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StageCopy'>>> };
    userErrors: { key: 'userErrors'; args: unknown; type: ReadonlyArray<Awaitable<Of<'UserError'>>> };
  }
  SeasonEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Season'> };
  }
  SeasonPayload: {
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    season: { key: 'seasonId'; args: unknown; type: Maybe<Of<'Season'>> };
  }
  SeasonRace: {
    contender: { key: 'contender'; args: { readonly playerId: string }; type: Maybe<Of<'SeasonContender'>> };
    contenders: { key: 'contenders'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'SeasonContenderConnection'> };
    method: { key: 'method'; args: unknown; type: SeasonRaceMethod };
    runs: { key: 'runs'; args: unknown; type: Maybe<number> };
    unreadyStage: { key: 'unreadyStageId'; args: unknown; type: Maybe<Of<'Stage'>> };
  }
  SeasonStanding: {
    chances: { key: 'chances'; args: unknown; type: Maybe<Of<'SeasonChances'>> };
    id: { key: 'id'; args: unknown; type: string };
    movement: { key: 'movement'; args: unknown; type: number };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    points: { key: 'points'; args: unknown; type: number };
    rank: { key: 'rank'; args: unknown; type: number };
    shares: { key: 'shares'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StageShare'>>> };
  }
  SeasonStandingConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeasonStandingEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeasonStanding'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  SeasonStandingEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'SeasonStanding'> };
  }
  Seat: {
    analysis: { key: 'analysis'; args: unknown; type: Maybe<Of<'SeatAnalysis'>> };
    anteChange: { key: 'anteChange'; args: unknown; type: Maybe<string> };
    challengeable: { key: 'challengeable'; args: unknown; type: Maybe<string> };
    choices: { key: 'choices'; args: unknown; type: ReadonlyArray<Awaitable<Maybe<string>>> };
    conceded: { key: 'conceded'; args: unknown; type: boolean };
    eliminatedIn: { key: 'eliminatedIn'; args: unknown; type: Maybe<number> };
    eliminationCause: { key: 'eliminationCause'; args: unknown; type: Maybe<EliminationCause> };
    id: { key: 'id'; args: unknown; type: string };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    points: { key: 'points'; args: unknown; type: Maybe<number> };
    predictability: { key: 'predictability'; args: unknown; type: Maybe<Of<'Predictability'>> };
    readyUntil: { key: 'readyUntil'; args: unknown; type: Maybe<number | string | Date> };
    result: { key: 'result'; args: unknown; type: Maybe<SeatResult> };
    review: { key: 'review'; args: unknown; type: Maybe<Of<'TextReview'>> };
    sealedThrow: { key: 'sealedThrow'; args: unknown; type: Maybe<Of<'Throw'>> };
    text: { key: 'text'; args: unknown; type: Maybe<string> };
    toMove: { key: 'toMove'; args: unknown; type: boolean };
  }
  SeatAnalysis: {
    chances: { key: 'chances'; args: unknown; type: ReadonlyArray<Awaitable<number>> };
    missedChallenges: { key: 'missedChallenges'; args: unknown; type: ReadonlyArray<Awaitable<number>> };
    throws: { key: 'throws'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ThrowAnalysis'>>> };
  }
  SeatConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SeatEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Seat'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  SeatEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Seat'> };
  }
  SeedingChange: {
    after: { key: 'afterIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    automatic: { key: 'automatic'; args: unknown; type: boolean };
    before: { key: 'beforeIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    stage: { key: 'stageId'; args: unknown; type: Of<'Stage'> };
  }
  SelfReport: {
    confirmMinutes: { key: 'confirmMinutes'; args: unknown; type: number };
  }
  Session: {
    current: { key: 'current'; args: unknown; type: boolean };
    device: { key: 'device'; args: unknown; type: Maybe<string> };
    id: { key: 'id'; args: unknown; type: string };
    signedInAt: { key: 'signedInAt'; args: unknown; type: number | string | Date };
  }
  SessionPayload: {
    token: { key: 'token'; args: unknown; type: Maybe<string> };
    viewer: { key: 'viewerId'; args: unknown; type: Maybe<Of<'Viewer'>> };
  }
  SignInLink: {
    email: { key: 'email'; args: unknown; type: string };
    hasPassword: { key: 'hasPassword'; args: unknown; type: boolean };
    next: { key: 'next'; args: unknown; type: Maybe<string> };
    takesOver: { key: 'takesOver'; args: unknown; type: boolean };
  }
  SignInLinkRequestPayload: {
  }
  SignInMethods: {
    mailedLink: { key: 'mailedLink'; args: unknown; type: boolean };
    password: { key: 'password'; args: unknown; type: boolean };
    singleSignOn: { key: 'singleSignOn'; args: unknown; type: Maybe<string> };
  }
  SignUp: {
    cap: { key: 'cap'; args: unknown; type: Maybe<number> };
    checkInOpensAt: { key: 'checkInOpensAt'; args: unknown; type: Maybe<number | string | Date> };
    checkedInCount: { key: 'checkedInCount'; args: unknown; type: number };
    closesAt: { key: 'closesAt'; args: unknown; type: Maybe<number | string | Date> };
    entries: { key: 'entries'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'SignUpEntryConnection'> };
    entry: { key: 'entry'; args: { readonly playerId: string }; type: Maybe<Of<'SignUpEntry'>> };
    inviteUrl: { key: 'inviteUrl'; args: unknown; type: Maybe<string> };
    opensAt: { key: 'opensAt'; args: unknown; type: Maybe<number | string | Date> };
    placedCount: { key: 'placedCount'; args: unknown; type: number };
    season: { key: 'seasonId'; args: unknown; type: Of<'Season'> };
    seeding: { key: 'seeding'; args: unknown; type: Maybe<SeedingMethod> };
    status: { key: 'status'; args: unknown; type: SignUpStatus };
    url: { key: 'url'; args: unknown; type: string };
    waitingCount: { key: 'waitingCount'; args: unknown; type: number };
  }
  SignUpConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SignUpEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SignUp'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  SignUpEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'SignUp'> };
  }
  SignUpEntry: {
    checkedIn: { key: 'checkedIn'; args: unknown; type: boolean };
    drawn: { key: 'drawn'; args: unknown; type: Maybe<boolean> };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    waitingPosition: { key: 'waitingPosition'; args: unknown; type: Maybe<number> };
  }
  SignUpEntryConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SignUpEntryEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SignUpEntry'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  SignUpEntryEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'SignUpEntry'> };
  }
  SignUpPayload: {
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    signUp: { key: 'seasonId'; args: unknown; type: Maybe<Of<'SignUp'>> };
  }
  SingleSignOnFinishPayload: {
    linkToken: { key: 'linkToken'; args: unknown; type: Maybe<string> };
    token: { key: 'token'; args: unknown; type: Maybe<string> };
    viewer: { key: 'viewerId'; args: unknown; type: Maybe<Of<'Viewer'>> };
  }
  SingleSignOnStartPayload: {
    secret: { key: 'secret'; args: unknown; type: Maybe<string> };
    url: { key: 'url'; args: unknown; type: Maybe<string> };
  }
  Site: {
    contact: { key: 'contact'; args: unknown; type: Maybe<string> };
    founding: { key: 'founding'; args: unknown; type: Founding };
    name: { key: 'name'; args: unknown; type: string };
    privacy: { key: 'privacy'; args: unknown; type: Maybe<string> };
    terms: { key: 'terms'; args: unknown; type: Maybe<string> };
  }
  Squad: {
    id: { key: 'id'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
    players: { key: 'players'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'PlayerConnection'> };
  }
  SquadRules: {
    best: { key: 'best'; args: unknown; type: number };
    keepApart: { key: 'keepApart'; args: unknown; type: boolean };
  }
  SquadScorer: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    points: { key: 'points'; args: unknown; type: number };
  }
  SquadStanding: {
    playerCount: { key: 'playerCount'; args: unknown; type: number };
    points: { key: 'points'; args: unknown; type: number };
    rank: { key: 'rank'; args: unknown; type: number };
    scorers: { key: 'scorers'; args: unknown; type: ReadonlyArray<Awaitable<Of<'SquadScorer'>>> };
    squad: { key: 'squad'; args: unknown; type: Of<'Squad'> };
  }
  Stage: {
    advancing: { key: 'advancing'; args: unknown; type: Maybe<number> };
    awaited: { key: 'awaited'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'PlayerConnection'> };
    bestOf: { key: 'bestOf'; args: unknown; type: number };
    bracket: { key: 'bracket'; args: { readonly depth: number }; type: ReadonlyArray<Awaitable<Of<'StageRound'>>> };
    calendar: { key: 'calendar'; args: unknown; type: Maybe<Of<'StageCalendar'>> };
    currentRound: { key: 'currentRound'; args: unknown; type: Maybe<Of<'StageRound'>> };
    double: { key: 'double'; args: unknown; type: boolean };
    endedEarly: { key: 'endedEarly'; args: unknown; type: boolean };
    entrantCount: { key: 'entrantCount'; args: unknown; type: number };
    entrants: { key: 'entrants'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'EntrantConnection'> };
    finalReset: { key: 'finalReset'; args: unknown; type: boolean };
    fixtures: { key: 'fixtures'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly finished?: Maybe<boolean>; readonly first?: Maybe<number>; readonly last?: Maybe<number>; readonly playerId?: Maybe<string>; readonly status?: Maybe<FixtureStatus> }; type: Of<'FixtureConnection'> };
    format: { key: 'format'; args: unknown; type: StageFormat };
    game: { key: 'game'; args: unknown; type: Game };
    heatSize: { key: 'heatSize'; args: unknown; type: Maybe<number> };
    id: { key: 'id'; args: unknown; type: string };
    leaders: { key: 'leaders'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    matches: { key: 'matches'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly orderBy: MatchOrder; readonly playerId?: Maybe<string>; readonly status?: Maybe<MatchStatus>; readonly updatedSince?: Maybe<number> }; type: Of<'MatchConnection'> };
    name: { key: 'name'; args: unknown; type: string };
    pausedUntil: { key: 'pausedUntil'; args: unknown; type: Maybe<number | string | Date> };
    play: { key: 'play'; args: unknown; type: Of<'StagePlay'> };
    qualification: { key: 'qualification'; args: unknown; type: Maybe<Of<'Qualification'>> };
    race: { key: 'race'; args: { readonly exchange?: Maybe<number> }; type: Maybe<Of<'Race'>> };
    round: { key: 'round'; args: { readonly number: number }; type: Maybe<Of<'StageRound'>> };
    roundCount: { key: 'roundCount'; args: unknown; type: number };
    roundRules: { key: 'roundRules'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RoundRule'>>> };
    rounds: { key: 'rounds'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number> }; type: Of<'StageRoundConnection'> };
    season: { key: 'seasonId'; args: unknown; type: Of<'Season'> };
    squadStandings: { key: 'squadStandings'; args: { readonly asOf?: Maybe<number> }; type: ReadonlyArray<Awaitable<Of<'SquadStanding'>>> };
    standing: { key: 'standing'; args: { readonly playerId: string }; type: Maybe<Of<'Standing'>> };
    standings: { key: 'standings'; args: { readonly after?: Maybe<string>; readonly asOf?: Maybe<number>; readonly first?: Maybe<number> }; type: Of<'StandingConnection'> };
    standingsCsvUrl: { key: 'standingsCsvUrl'; args: unknown; type: string };
    status: { key: 'status'; args: unknown; type: StageStatus };
    tableCount: { key: 'tableCount'; args: unknown; type: Maybe<number> };
    thirdPlace: { key: 'thirdPlace'; args: unknown; type: boolean };
    tieBreaks: { key: 'tieBreaks'; args: unknown; type: ReadonlyArray<Awaitable<TieBreak>> };
    updatedAt: { key: 'updatedAt'; args: unknown; type: number | string | Date };
    url: { key: 'url'; args: unknown; type: string };
    waitForRound: { key: 'waitForRound'; args: unknown; type: boolean };
    weight: { key: 'weight'; args: unknown; type: number };
  }
  StageCalendar: {
    holidays: { key: 'holidays'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Holiday'>>> };
    roundDays: { key: 'roundDays'; args: unknown; type: number };
    startDate: { key: 'startDate'; args: unknown; type: string };
    startTime: { key: 'startTime'; args: unknown; type: string };
    timeZone: { key: 'timeZone'; args: unknown; type: string };
  }
  StageCopy: {
    entrantCount: { key: 'entrantCount'; args: unknown; type: number };
    from: { key: 'fromId'; args: unknown; type: Of<'Stage'> };
    joining: { key: 'joiningIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    leaving: { key: 'leavingIds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
  }
  StagePayload: {
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    stage: { key: 'stageId'; args: unknown; type: Maybe<Of<'Stage'>> };
  }
  StagePlay: {
    closeEarly: { key: 'closeEarly'; args: unknown; type: Maybe<boolean> };
    rated: { key: 'rated'; args: unknown; type: boolean };
    ratedWithBots: { key: 'ratedWithBots'; args: unknown; type: boolean };
    scorekeeper: { key: 'scorekeeper'; args: unknown; type: boolean };
    selfReport: { key: 'selfReport'; args: unknown; type: Maybe<Of<'SelfReport'>> };
    settings: { key: 'settings'; args: unknown; type: Of<'MatchSettings'> };
    timing: { key: 'timing'; args: unknown; type: Maybe<Of<'Timing'>> };
    unjoined: { key: 'unjoined'; args: unknown; type: UnjoinedRule };
    windowed: { key: 'windowed'; args: unknown; type: boolean };
  }
  StagePreview: {
    endsAt: { key: 'endsAt'; args: unknown; type: Maybe<number | string | Date> };
    matchCount: { key: 'matchCount'; args: unknown; type: number };
    rounds: { key: 'rounds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'PreviewRound'>>> };
    unjoinedCount: { key: 'unjoinedCount'; args: unknown; type: number };
    userErrors: { key: 'userErrors'; args: unknown; type: ReadonlyArray<Awaitable<Of<'UserError'>>> };
  }
  StageRound: {
    byes: { key: 'byes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Player'>>> };
    closesAt: { key: 'closesAt'; args: unknown; type: Maybe<number | string | Date> };
    finished: { key: 'finished'; args: unknown; type: boolean };
    fixtures: { key: 'fixtures'; args: { readonly after?: Maybe<string>; readonly before?: Maybe<string>; readonly first?: Maybe<number>; readonly last?: Maybe<number> }; type: Of<'FixtureConnection'> };
    id: { key: 'id'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
    number: { key: 'number'; args: unknown; type: number };
    opened: { key: 'opened'; args: unknown; type: boolean };
    opensAt: { key: 'opensAt'; args: unknown; type: Maybe<number | string | Date> };
    url: { key: 'url'; args: unknown; type: string };
  }
  StageRoundConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StageRoundEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StageRound'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  StageRoundEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'StageRound'> };
  }
  StageShare: {
    below: { key: 'below'; args: unknown; type: number };
    entrants: { key: 'entrants'; args: unknown; type: number };
    points: { key: 'points'; args: unknown; type: number };
    rank: { key: 'rank'; args: unknown; type: number };
    stage: { key: 'stageId'; args: unknown; type: Of<'Stage'> };
    tied: { key: 'tied'; args: unknown; type: number };
  }
  Stakes: {
    earned: { key: 'earned'; args: unknown; type: string };
    ifEliminated: { key: 'ifEliminated'; args: unknown; type: string };
    ifOneGoesOut: { key: 'ifOneGoesOut'; args: unknown; type: string };
    ifSoleSurvivor: { key: 'ifSoleSurvivor'; args: unknown; type: string };
  }
  Standing: {
    chances: { key: 'chances'; args: unknown; type: Maybe<Of<'Chances'>> };
    decidedBy: { key: 'decidedBy'; args: unknown; type: Maybe<TieBreak> };
    draws: { key: 'draws'; args: unknown; type: number };
    exactPoints: { key: 'exactPoints'; args: unknown; type: string };
    form: { key: 'form'; args: unknown; type: ReadonlyArray<Awaitable<RoundOutcome>> };
    id: { key: 'id'; args: unknown; type: string };
    losses: { key: 'losses'; args: unknown; type: number };
    movement: { key: 'movement'; args: unknown; type: number };
    played: { key: 'played'; args: unknown; type: number };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    points: { key: 'points'; args: unknown; type: number };
    rank: { key: 'rank'; args: unknown; type: number };
    rankHistory: { key: 'rankHistory'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RoundRank'>>> };
    results: { key: 'results'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StandingResult'>>> };
    scoreAgainst: { key: 'scoreAgainst'; args: unknown; type: number };
    scoreFor: { key: 'scoreFor'; args: unknown; type: number };
    status: { key: 'status'; args: unknown; type: EntrantStatus };
    tieBreaks: { key: 'tieBreaks'; args: unknown; type: ReadonlyArray<Awaitable<Of<'TieBreakValue'>>> };
    wins: { key: 'wins'; args: unknown; type: number };
  }
  StandingChange: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    pointsAfter: { key: 'pointsAfter'; args: unknown; type: number };
    pointsBefore: { key: 'pointsBefore'; args: unknown; type: number };
    rankAfter: { key: 'rankAfter'; args: unknown; type: number };
    rankBefore: { key: 'rankBefore'; args: unknown; type: number };
  }
  StandingConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StandingEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Standing'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  StandingEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Standing'> };
  }
  StandingResult: {
    fixture: { key: 'fixtureId'; args: unknown; type: Maybe<Of<'Fixture'>> };
    opponent: { key: 'opponentId'; args: unknown; type: Maybe<Of<'Player'>> };
    outcome: { key: 'outcome'; args: unknown; type: RoundOutcome };
    points: { key: 'points'; args: unknown; type: number };
    round: { key: 'round'; args: unknown; type: number };
    scoreAgainst: { key: 'scoreAgainst'; args: unknown; type: Maybe<number> };
    scoreFor: { key: 'scoreFor'; args: unknown; type: Maybe<number> };
  }
  Story: {
    rounds: { key: 'rounds'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StoryRound'>>> };
    turningPoint: { key: 'turningPoint'; args: unknown; type: Maybe<Of<'TurningPoint'>> };
  }
  StoryRound: {
    camps: { key: 'camps'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Camp'>>> };
    number: { key: 'number'; args: unknown; type: number };
    outCount: { key: 'outCount'; args: unknown; type: number };
    playerCount: { key: 'playerCount'; args: unknown; type: number };
    shifts: { key: 'shifts'; args: unknown; type: ReadonlyArray<Awaitable<Of<'CampShift'>>> };
    winnerChoice: { key: 'winnerChoice'; args: unknown; type: Maybe<string> };
  }
  Streak: {
    current: { key: 'current'; args: unknown; type: number };
    longest: { key: 'longest'; args: unknown; type: number };
  }
  StrongerLetter: {
    gain: { key: 'gain'; args: unknown; type: number };
    letter: { key: 'letter'; args: unknown; type: string };
    word: { key: 'word'; args: unknown; type: string };
  }
  Subscription: {
    chatUpdated: { key: 'chatUpdated'; args: { readonly matchId: string }; type: Maybe<Of<'Chat'>> };
    earlyFixturesUpdated: { key: 'earlyFixturesUpdated'; args: { readonly playerId: string; readonly stageId: string }; type: ReadonlyArray<Awaitable<Of<'Fixture'>>> };
    floorUpdated: { key: 'floorUpdated'; args: { readonly matchId: string }; type: Of<'Talk'> };
    leagueEvents: { key: 'leagueEvents'; args: { readonly after?: Maybe<string>; readonly matchId?: Maybe<string>; readonly slug: string; readonly types?: Maybe<ReadonlyArray<string>> }; type: Of<'Event'> };
    leagueUpdated: { key: 'leagueUpdated'; args: { readonly slug: string; readonly tablesOnly: boolean }; type: Of<'LeagueChange'> };
    matchAdvanced: { key: 'matchAdvanced'; args: { readonly matchId: string }; type: Of<'Match'> };
    matchOfferUpdated: { key: 'matchOfferUpdated'; args: { readonly offerId: string }; type: Of<'MatchOffer'> };
    matchPresence: { key: 'matchPresence'; args: { readonly matchId: string }; type: boolean };
    matchRated: { key: 'matchRated'; args: { readonly matchId: string }; type: Of<'Match'> };
    matchSeatUpdated: { key: 'matchSeatUpdated'; args: { readonly matchId: string }; type: Of<'Match'> };
    matchUpdated: { key: 'matchUpdated'; args: { readonly matchId: string }; type: Of<'Match'> };
    matchVerified: { key: 'matchVerified'; args: { readonly matchId: string }; type: Maybe<Of<'MatchVerification'>> };
    movesUpdated: { key: 'movesUpdated'; args: unknown; type: Maybe<Of<'Viewer'>> };
    notificationsUpdated: { key: 'notificationsUpdated'; args: unknown; type: Maybe<Of<'Viewer'>> };
    offerSeatUpdated: { key: 'offerSeatUpdated'; args: { readonly offerId: string }; type: Of<'MatchOffer'> };
    privateTalkUpdated: { key: 'privateTalkUpdated'; args: { readonly matchId: string; readonly withReveals: boolean }; type: Of<'Talk'> };
    raceUpdated: { key: 'raceUpdated'; args: { readonly exchange?: Maybe<number>; readonly stageId: string }; type: Of<'Race'> };
    ratingsUpdated: { key: 'ratingsUpdated'; args: { readonly leagueId: string }; type: Of<'League'> };
    rematchUpdated: { key: 'rematchUpdated'; args: { readonly matchId: string }; type: Of<'Match'> };
    resultReportUpdated: { key: 'resultReportUpdated'; args: { readonly matchId: string }; type: Of<'Match'> };
    seasonRaceUpdated: { key: 'seasonRaceUpdated'; args: { readonly seasonId: string }; type: Of<'SeasonRace'> };
    seasonUpdated: { key: 'seasonUpdated'; args: { readonly seasonId: string }; type: Of<'Season'> };
    signUpUpdated: { key: 'signUpUpdated'; args: { readonly playerId?: Maybe<string>; readonly seasonId: string }; type: Of<'SignUp'> };
    stageUpdated: { key: 'stageUpdated'; args: { readonly stageId: string }; type: Of<'Stage'> };
    talkUpdated: { key: 'talkUpdated'; args: { readonly matchId: string }; type: Of<'Talk'> };
  }
  Talk: {
    betrayals: { key: 'betrayals'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'BetrayalConnection'> };
    conversations: { key: 'conversations'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MessageConnection'> };
    floor: { key: 'floor'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MessageConnection'> };
    match: { key: 'match'; args: unknown; type: Of<'Match'> };
    openTeams: { key: 'openTeams'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly search?: Maybe<string> }; type: Of<'TeamConnection'> };
    players: { key: 'players'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly search?: Maybe<string> }; type: Of<'PlayerConnection'> };
    privateMessages: { key: 'privateMessages'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly playerId: string }; type: Of<'MessageConnection'> };
    published: { key: 'published'; args: unknown; type: boolean };
    publishedTeams: { key: 'publishedTeams'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly round: number }; type: Of<'TeamRoundConnection'> };
    team: { key: 'team'; args: { readonly id: string }; type: Maybe<Of<'Team'>> };
    teams: { key: 'teams'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'TeamConnection'> };
    viewerCanAct: { key: 'viewerCanAct'; args: unknown; type: boolean };
    viewerHasFloor: { key: 'viewerHasFloor'; args: unknown; type: boolean };
    wholeFloor: { key: 'wholeFloor'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MessageConnection'> };
  }
  Team: {
    founder: { key: 'founderId'; args: unknown; type: Of<'Player'> };
    id: { key: 'id'; args: unknown; type: string };
    invited: { key: 'invited'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'PlayerConnection'> };
    inviter: { key: 'inviter'; args: unknown; type: Maybe<Of<'Player'>> };
    members: { key: 'members'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'PlayerConnection'> };
    messages: { key: 'messages'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MessageConnection'> };
    name: { key: 'name'; args: unknown; type: string };
    open: { key: 'open'; args: unknown; type: boolean };
    round: { key: 'round'; args: { readonly number?: Maybe<number> }; type: Maybe<Of<'TeamRound'>> };
    viewerStanding: { key: 'viewerStanding'; args: unknown; type: TeamStanding };
    whip: { key: 'whip'; args: unknown; type: Maybe<Of<'Player'>> };
  }
  TeamConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'TeamEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Team'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  TeamEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Team'> };
  }
  TeamPayload: {
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    talk: { key: 'talkId'; args: unknown; type: Maybe<Of<'Talk'>> };
    team: { key: 'teamId'; args: unknown; type: Maybe<Of<'Team'>> };
  }
  TeamRound: {
    call: { key: 'call'; args: unknown; type: Maybe<string> };
    caller: { key: 'callerId'; args: unknown; type: Maybe<Of<'Player'>> };
    conduct: { key: 'conduct'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'ConductConnection'> };
    name: { key: 'name'; args: unknown; type: string };
    number: { key: 'number'; args: unknown; type: number };
    revealed: { key: 'revealed'; args: unknown; type: boolean };
  }
  TeamRoundConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'TeamRoundEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'TeamRound'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  TeamRoundEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'TeamRound'> };
  }
  TextReview: {
    leftDictionaryIn: { key: 'leftDictionaryIn'; args: unknown; type: Maybe<number> };
    steps: { key: 'steps'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ReviewStep'>>> };
  }
  Throw: {
    choice: { key: 'choice'; args: unknown; type: Maybe<string> };
    commitment: { key: 'commitment'; args: unknown; type: Maybe<string> };
    id: { key: 'id'; args: unknown; type: string };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    salt: { key: 'salt'; args: unknown; type: Maybe<string> };
  }
  ThrowAnalysis: {
    choice: { key: 'choice'; args: unknown; type: string };
    cost: { key: 'cost'; args: unknown; type: Maybe<number> };
    flaw: { key: 'flaw'; args: unknown; type: Maybe<ThrowFlaw> };
    fragment: { key: 'fragment'; args: unknown; type: string };
    handsAfter: { key: 'handsAfter'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    opponentFragment: { key: 'opponentFragment'; args: unknown; type: string };
    opponentHands: { key: 'opponentHands'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    round: { key: 'round'; args: unknown; type: number };
    stronger: { key: 'stronger'; args: unknown; type: ReadonlyArray<Awaitable<Of<'StrongerLetter'>>> };
  }
  ThrowConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'ThrowEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Throw'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  ThrowEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Throw'> };
  }
  ThrowLink: {
    challenged: { key: 'challenged'; args: unknown; type: Maybe<string> };
    choices: { key: 'choices'; args: unknown; type: ReadonlyArray<Awaitable<string>> };
    commitment: { key: 'commitment'; args: unknown; type: Maybe<string> };
    league: { key: 'leagueId'; args: unknown; type: Of<'League'> };
    match: { key: 'matchId'; args: unknown; type: Of<'Match'> };
    open: { key: 'open'; args: unknown; type: boolean };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    round: { key: 'round'; args: unknown; type: number };
  }
  ThrowLinkSubmitPayload: {
    commitment: { key: 'commitment'; args: unknown; type: Maybe<string> };
    match: { key: 'matchId'; args: unknown; type: Maybe<Of<'Match'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  ThrowSubmitPayload: {
    commitment: { key: 'commitment'; args: unknown; type: Maybe<string> };
    match: { key: 'matchId'; args: unknown; type: Maybe<Of<'Match'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
  TieBreakAddend: {
    opponent: { key: 'opponentId'; args: unknown; type: Maybe<Of<'Player'>> };
    round: { key: 'round'; args: unknown; type: number };
    value: { key: 'value'; args: unknown; type: number };
  }
  TieBreakValue: {
    addends: { key: 'addends'; args: unknown; type: ReadonlyArray<Awaitable<Of<'TieBreakAddend'>>> };
    tieBreak: { key: 'tieBreak'; args: unknown; type: TieBreak };
    value: { key: 'value'; args: unknown; type: number };
  }
  TimeProposal: {
    at: { key: 'at'; args: unknown; type: number | string | Date };
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
  }
  TimeRequest: {
    player: { key: 'playerId'; args: unknown; type: Of<'Player'> };
    until: { key: 'until'; args: unknown; type: number | string | Date };
  }
  Timing: {
    dailyAt: { key: 'dailyAt'; args: unknown; type: Maybe<string> };
    secondsPerThrow: { key: 'secondsPerThrow'; args: unknown; type: Maybe<number> };
    timeZone: { key: 'timeZone'; args: unknown; type: Maybe<string> };
  }
  TokenCreatePayload: {
    personalToken: { key: 'personalToken'; args: unknown; type: Maybe<Of<'PersonalToken'>> };
    token: { key: 'token'; args: unknown; type: Maybe<string> };
  }
  TurningPoint: {
    kind: { key: 'kind'; args: unknown; type: TurningPointKind };
    round: { key: 'round'; args: unknown; type: number };
  }
  UserError: {
    code: { key: 'code'; args: unknown; type: string };
    field: { key: 'field'; args: unknown; type: Maybe<string> };
    message: { key: 'message'; args: unknown; type: string };
  }
  Viewer: {
    dataUrl: { key: 'dataUrl'; args: unknown; type: Maybe<string> };
    deletedLeagues: { key: 'deletedLeagues'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'DeletedLeagueConnection'> };
    deletionObstacle: { key: 'deletionObstacle'; args: unknown; type: Maybe<string> };
    email: { key: 'email'; args: unknown; type: string };
    emailVerified: { key: 'emailVerified'; args: unknown; type: boolean };
    hasPassword: { key: 'hasPassword'; args: unknown; type: boolean };
    id: { key: 'id'; args: unknown; type: string };
    isWalkIn: { key: 'isWalkIn'; args: unknown; type: boolean };
    leagues: { key: 'leagues'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'LeagueConnection'> };
    matchesInPlay: { key: 'matchesInPlay'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly leagueId?: Maybe<string> }; type: Of<'MatchConnection'> };
    mayFoundLeagues: { key: 'mayFoundLeagues'; args: unknown; type: boolean };
    moves: { key: 'moves'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MatchConnection'> };
    name: { key: 'name'; args: unknown; type: string };
    notifications: { key: 'notifications'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'NotificationConnection'> };
    offers: { key: 'offers'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number> }; type: Of<'MatchOfferConnection'> };
    proofNeeded: { key: 'proofNeeded'; args: unknown; type: Proof };
    rosterPlaces: { key: 'rosterPlaces'; args: unknown; type: ReadonlyArray<Awaitable<Of<'RosterPlace'>>> };
    sessions: { key: 'sessions'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Session'>>> };
    tokens: { key: 'tokens'; args: unknown; type: ReadonlyArray<Awaitable<Of<'PersonalToken'>>> };
    unreadNotificationCount: { key: 'unreadNotificationCount'; args: unknown; type: number };
  }
  ViewerPayload: {
    viewer: { key: 'viewerId'; args: unknown; type: Maybe<Of<'Viewer'>> };
  }
  Wait: {
    actedCount: { key: 'actedCount'; args: unknown; type: number };
    deadline: { key: 'deadline'; args: unknown; type: Maybe<number | string | Date> };
    kind: { key: 'kind'; args: unknown; type: WaitKind };
    pendingCount: { key: 'pendingCount'; args: unknown; type: number };
    round: { key: 'round'; args: unknown; type: number };
    since: { key: 'since'; args: unknown; type: number | string | Date };
    thrownBy: { key: 'thrownBy'; args: unknown; type: Maybe<ReadonlyArray<Awaitable<Of<'Player'>>>> };
  }
  WalkInJoinPayload: {
    player: { key: 'playerId'; args: unknown; type: Maybe<Of<'Player'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
    token: { key: 'token'; args: unknown; type: Maybe<string> };
  }
  Webhook: {
    address: { key: 'address'; args: unknown; type: Maybe<string> };
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    deliveries: { key: 'deliveries'; args: { readonly after?: Maybe<string>; readonly first?: Maybe<number>; readonly status?: Maybe<WebhookDeliveryStatus> }; type: Of<'WebhookDeliveryConnection'> };
    eventTypes: { key: 'eventTypes'; args: unknown; type: Maybe<ReadonlyArray<Awaitable<string>>> };
    failingDelivery: { key: 'failingDelivery'; args: unknown; type: Maybe<Of<'WebhookDelivery'>> };
    id: { key: 'id'; args: unknown; type: string };
    kind: { key: 'kind'; args: unknown; type: WebhookKind };
    name: { key: 'name'; args: unknown; type: string };
    oldSecretExpiresAt: { key: 'oldSecretExpiresAt'; args: unknown; type: Maybe<number | string | Date> };
    organizerName: { key: 'organizerName'; args: unknown; type: Maybe<string> };
    retryAt: { key: 'retryAt'; args: unknown; type: Maybe<number | string | Date> };
    status: { key: 'status'; args: unknown; type: WebhookStatus };
    topics: { key: 'topics'; args: unknown; type: ReadonlyArray<Awaitable<ChatTopic>> };
  }
  WebhookConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'WebhookEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'Webhook'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  WebhookDelivery: {
    attemptedAt: { key: 'attemptedAt'; args: unknown; type: Maybe<number | string | Date> };
    attempts: { key: 'attempts'; args: unknown; type: number };
    createdAt: { key: 'createdAt'; args: unknown; type: number | string | Date };
    durationMs: { key: 'durationMs'; args: unknown; type: Maybe<number> };
    error: { key: 'error'; args: unknown; type: Maybe<string> };
    eventNumber: { key: 'eventNumber'; args: unknown; type: Maybe<number> };
    id: { key: 'id'; args: unknown; type: string };
    manual: { key: 'manual'; args: unknown; type: boolean };
    messageId: { key: 'messageId'; args: unknown; type: string };
    responseStatus: { key: 'responseStatus'; args: unknown; type: Maybe<number> };
    status: { key: 'status'; args: unknown; type: WebhookDeliveryStatus };
    subject: { key: 'subject'; args: unknown; type: string };
  }
  WebhookDeliveryConnection: {
    edges: { key: 'edges'; args: unknown; type: ReadonlyArray<Awaitable<Of<'WebhookDeliveryEdge'>>> };
    nodes: { key: 'nodes'; args: unknown; type: ReadonlyArray<Awaitable<Of<'WebhookDelivery'>>> };
    pageInfo: { key: 'pageInfo'; args: unknown; type: Of<'PageInfo'> };
    totalCount: { key: 'totalCount'; args: unknown; type: number };
  }
  WebhookDeliveryEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'WebhookDelivery'> };
  }
  WebhookDeliveryPayload: {
    delivery: { key: 'deliveryId'; args: unknown; type: Maybe<Of<'WebhookDelivery'>> };
  }
  WebhookEdge: {
    cursor: { key: 'cursor'; args: unknown; type: string };
    node: { key: 'node'; args: unknown; type: Of<'Webhook'> };
  }
  WebhookEventType: {
    description: { key: 'description'; args: unknown; type: string };
    group: { key: 'group'; args: unknown; type: string };
    name: { key: 'name'; args: unknown; type: string };
  }
  WebhookPayload: {
    webhook: { key: 'webhookId'; args: unknown; type: Maybe<Of<'Webhook'>> };
  }
  WebhookSecretPayload: {
    secret: { key: 'secret'; args: unknown; type: Maybe<string> };
    webhook: { key: 'webhookId'; args: unknown; type: Maybe<Of<'Webhook'>> };
  }
  WordListPayload: {
    league: { key: 'leagueId'; args: unknown; type: Maybe<Of<'League'>> };
    position: { key: 'position'; args: unknown; type: Maybe<string> };
  }
}
export interface Files {
  'accounts.graphql': {
    Query: 'viewer' | 'viewerIsGuest' | 'signUpByInvitation';
    Mutation: 'sessionCreate' | 'guestCreate' | 'sessionDelete' | 'accountUpdate' | 'passwordReset' | 'tokenCreate' | 'tokenRevoke';
    Viewer: 'id' | 'name' | 'email' | 'tokens';
    PersonalToken: 'id' | 'name' | 'scopes' | 'createdAt';
    SessionPayload: 'token' | 'viewer';
    ViewerPayload: 'viewer';
    TokenCreatePayload: 'token' | 'personalToken';
  }
  'admissions.graphql': {
    Mutation: 'walkInJoin' | 'joinRequestSend' | 'joinRequestWithdraw' | 'joinRequestsApprove' | 'joinRequestsDecline';
    League: 'joinRequests';
    Invitation: 'asked';
    JoinRequest: 'id' | 'name' | 'email' | 'emailVerified' | 'onRoster' | 'rosterPlayer' | 'createdAt';
    WalkInJoinPayload: 'token' | 'player';
  }
  'analysis.graphql': {
    Query: 'dailyPuzzle';
    Seat: 'analysis';
    SeatAnalysis: 'chances' | 'throws' | 'missedChallenges';
    ThrowAnalysis: 'round' | 'choice' | 'fragment' | 'opponentFragment' | 'opponentHands' | 'handsAfter' | 'cost' | 'flaw' | 'stronger';
    StrongerLetter: 'letter' | 'word' | 'gain';
    Puzzle: 'day' | 'fragment' | 'opponentFragment' | 'pointsNeeded' | 'line' | 'word' | 'opponentHands' | 'opponentLine' | 'opponentWord' | 'letters';
    PuzzleLetter: 'letter' | 'outcome';
  }
  'audit.graphql': {
    League: 'auditTrail';
    AuditEntry: 'id' | 'kind' | 'at' | 'authorName' | 'reason' | 'ownMatch' | 'match' | 'stage' | 'fixture' | 'players' | 'playersBefore' | 'before' | 'after' | 'days' | 'season' | 'organizerName' | 'round' | 'from' | 'until' | 'fromBefore' | 'untilBefore' | 'resultBefore' | 'resultAfter' | 'fixes';
    AuditedResult: 'ending' | 'winner' | 'scores';
    AuditedScore: 'player' | 'points';
    AuditedFix: 'round' | 'player' | 'was' | 'now';
  }
  'bots.graphql': {
    Query: 'practiceLeague';
    Mutation: 'botsAdd' | 'offerSeatBot' | 'practiceStart';
    Player: 'houseBot';
    League: 'isPractice';
    Seat: 'predictability';
    HouseBot: 'level' | 'style';
    Predictability: 'throws' | 'called' | 'share' | 'verdict' | 'habits';
    Habit: 'text' | 'times' | 'outOf';
    BotsAddPayload: 'players';
  }
  'challenges.graphql': {
    Challenge: 'round' | 'challenger' | 'challenged' | 'scope' | 'text' | 'answer' | 'stands' | 'dictionaryVersion' | 'word' | 'basis' | 'proposal' | 'appealUntil' | 'viewerCanAppeal' | 'viewerCanCallReferee' | 'appeal';
    Proposal: 'stands' | 'basis';
    Appeal: 'player' | 'at' | 'reason' | 'status' | 'refereeName' | 'refereeReason';
    Match: 'challenge';
    Mutation: 'challengeRaise' | 'challengeAnswer' | 'verdictAccept' | 'refereeCall' | 'challengeRule' | 'appealRaise' | 'appealRule';
  }
  'changes.graphql': {
    Query: 'entrantPreview' | 'seasonCopyPreview';
    Mutation: 'entrantReinstate' | 'stageRoundsSet' | 'pairingsSwap' | 'deadHeatSettle' | 'unjoinedRuleSet' | 'stageTablesSet' | 'seasonPause' | 'seasonResume' | 'seasonExtend';
    Season: 'deadHeats' | 'leaders';
    Stage: 'leaders' | 'awaited';
    Fixture: 'held';
    DeadHeat: 'line' | 'stage' | 'playoff' | 'players' | 'places' | 'settledBy';
    EntrantPreview: 'warnings' | 'roundsBefore' | 'roundsAfter' | 'endsAt' | 'standings' | 'fixtures' | 'fixtureCount' | 'userErrors';
    FixturePlan: 'players' | 'roundBefore' | 'roundAfter' | 'statusBefore' | 'statusAfter' | 'voidsMatch';
    SeasonCopyPreview: 'stages' | 'deadHeats' | 'userErrors';
    StageCopy: 'from' | 'entrantCount' | 'joining' | 'leaving';
  }
  'chat.graphql': {
    Match: 'chat';
    Chat: 'messages' | 'open' | 'muted';
    ChatSendPayload: 'message';
    Mutation: 'chatSend' | 'chatMute';
    Subscription: 'chatUpdated';
  }
  'correction-preview.graphql': {
    Query: 'correctionPreview';
    CorrectionPreview: 'warnings' | 'reopens' | 'closedSeason' | 'champions' | 'standings' | 'overall' | 'fixtures' | 'unplayed' | 'seedings' | 'ratings' | 'userErrors';
    ChampionChange: 'before' | 'after';
    StandingChange: 'player' | 'rankBefore' | 'rankAfter' | 'pointsBefore' | 'pointsAfter';
    FixtureChange: 'fixture' | 'before' | 'after' | 'keepOrReplay';
    SeedingChange: 'stage' | 'before' | 'after' | 'automatic';
    RatingShift: 'player' | 'game' | 'before' | 'after';
  }
  'early-play.graphql': {
    Fixture: 'mayPlayEarly' | 'proposal' | 'timeRequest' | 'mayAskForTime';
    Meeting: 'calendarUrl';
    Mutation: 'fixtureMoreTimeRequest' | 'fixtureMoreTimeAnswer' | 'fixtureTimePropose' | 'fixtureTimeAccept' | 'fixtureTimeDecline';
    Subscription: 'earlyFixturesUpdated';
  }
  'exports.graphql': {
    League: 'resultsCsvUrl' | 'playersCsvUrl' | 'fixturesCsvUrl' | 'throwsCsvUrl';
  }
  'feed.graphql': {
    League: 'events' | 'eventsUrl';
    Subscription: 'leagueEvents';
    Event: 'id' | 'position' | 'number' | 'type' | 'subject' | 'occurredAt' | 'recordedAt' | 'imported' | 'data' | 'match' | 'fixture' | 'stage' | 'season' | 'player' | 'cloudEvent';
  }
  'fixtures.graphql': {
    Query: 'fixture';
    Player: 'fixtures' | 'calendarUrl';
    Match: 'fixture';
    StageRound: 'number' | 'name' | 'opensAt' | 'closesAt' | 'opened' | 'finished' | 'byes' | 'fixtures';
    Fixture: 'id' | 'stage' | 'round' | 'slot' | 'name' | 'section' | 'bestOf' | 'target' | 'table' | 'awaitsTable' | 'status' | 'players' | 'sides' | 'seats' | 'winner' | 'match' | 'matches' | 'opensAt' | 'closesAt' | 'moved' | 'keepOrReplay';
    FixtureSeat: 'player' | 'through' | 'out';
    FixtureSide: 'player' | 'seed' | 'score' | 'from' | 'takesLoser';
  }
  'grid.graphql': {
    Seat: 'player' | 'points' | 'text' | 'challengeable' | 'choices' | 'sealedThrow' | 'toMove' | 'readyUntil' | 'conceded' | 'eliminatedIn' | 'eliminationCause' | 'result' | 'anteChange' | 'review';
    TextReview: 'leftDictionaryIn' | 'steps';
    ReviewStep: 'round' | 'choice' | 'fragment' | 'sound' | 'openLetters' | 'openHands';
    Score: 'player' | 'points';
    MatchRound: 'number' | 'closed' | 'closedAt' | 'dividend' | 'scorer' | 'scores' | 'remainingCount' | 'tally' | 'noThrows' | 'throws' | 'eliminated';
    ChoiceCount: 'choice' | 'count';
    Throw: 'player' | 'choice' | 'commitment' | 'salt';
    Stakes: 'earned' | 'ifEliminated' | 'ifOneGoesOut' | 'ifSoleSurvivor';
    Match: 'playerCount' | 'remainingCount' | 'closedRoundCount' | 'seats' | 'seat' | 'viewerSeat' | 'rounds' | 'round' | 'lastRound' | 'viewerStakes' | 'story';
    Story: 'rounds' | 'turningPoint';
    StoryRound: 'number' | 'playerCount' | 'outCount' | 'camps' | 'shifts' | 'winnerChoice';
    Camp: 'choice' | 'count' | 'out';
    CampShift: 'from' | 'to' | 'count';
    TurningPoint: 'round' | 'kind';
  }
  'honours.graphql': {
    Honour: 'player' | 'place' | 'shared' | 'name' | 'year' | 'season';
    HallOfFameEntry: 'rank' | 'player' | 'titles' | 'seconds' | 'thirds';
    League: 'hallOfFame' | 'honours';
    Player: 'honours';
    Season: 'podium';
  }
  'identity.graphql': {
    PlayersMergePayload: 'player';
    PlayerErasePayload: 'player';
    Mention: 'id' | 'kind' | 'before' | 'name' | 'after';
    League: 'mentions';
    Mutation: 'playersMerge' | 'playerErase' | 'mentionsBlank';
  }
  'imports.graphql': {
    MatchImportPayload: 'match' | 'duplicate' | 'record' | 'warnings' | 'guessedEncoding' | 'sheet' | 'sheets';
    MatchesImportPayload: 'addedCount' | 'records' | 'guessedEncoding';
    ImportedRecord: 'place' | 'problem' | 'duplicate' | 'match' | 'record' | 'warnings';
    GameRecord: 'game' | 'title' | 'coordinator' | 'startedOn' | 'endedOn' | 'rated' | 'roundCount' | 'winner' | 'players';
    GameRecordPlayer: 'name' | 'player' | 'cells' | 'points' | 'anteChange';
    Match: 'coordinator' | 'source' | 'recordCsvUrl';
    Mutation: 'matchesImport' | 'matchImport';
  }
  'league-nodes.graphql': {
    League: 'url' | 'updatedAt';
    Player: 'url' | 'updatedAt';
  }
  'leagues.graphql': {
    Query: 'league' | 'leagues';
    Mutation: 'leagueCreate' | 'leagueUpdate' | 'inviteCodeRenew';
    Subscription: 'leagueUpdated';
    League: 'id' | 'slug' | 'name' | 'description' | 'timeZone' | 'createdAt' | 'archivedAt' | 'position' | 'inviteCode' | 'inviteUrl' | 'joinApproval' | 'walkIns' | 'organizers' | 'players' | 'viewerIsOrganizer' | 'viewerCanKeepScore' | 'viewerPlayer';
    Organizer: 'id' | 'name' | 'player';
    LeagueChange: 'position' | 'league';
    LeaguePayload: 'league';
  }
  'lifecycle.graphql': {
    Mutation: 'leagueArchive' | 'leagueReopen' | 'leagueDelete' | 'leagueRestore' | 'leagueHide' | 'leagueUnhide' | 'leagueVisit';
    Administration: 'leagues';
    Viewer: 'deletedLeagues';
    LeagueRecord: 'id' | 'slug' | 'name' | 'description' | 'visibility' | 'hidden' | 'isPractice' | 'createdAt' | 'archivedAt' | 'purgeAt' | 'playerCount' | 'organizers';
    DeletedLeague: 'id' | 'slug' | 'name' | 'purgeAt' | 'deletedByAdministrator';
  }
  'mail.graphql': {
    Query: 'mailService' | 'mailPreferences' | 'throwLink';
    League: 'mail';
    Player: 'mailStatus';
    Mutation: 'invitationsSend' | 'invitationAccept' | 'passwordResetRequest' | 'mailPreferencesUpdate' | 'throwLinkSubmit';
    MailService: 'sends' | 'readsReplies';
    MailPreferences: 'address' | 'timeZone' | 'invitations' | 'rounds' | 'reminders' | 'results' | 'unsubscribed' | 'player' | 'league' | 'accepted';
    ThrowLink: 'league' | 'match' | 'player' | 'round' | 'open' | 'choices' | 'challenged' | 'commitment';
    LeagueMail: 'uninvitedCount' | 'queuedCount' | 'heldCount' | 'failedCount' | 'extensionCount' | 'unreadableCount' | 'allowanceLeft' | 'sendingFailsSince' | 'mailboxFailsSince';
    InvitationsSendPayload: 'queuedCount';
    MailPreferencesPayload: 'preferences';
    ThrowLinkSubmitPayload: 'commitment' | 'match';
  }
  'match-lists.graphql': {
    League: 'matches' | 'stalledMatches' | 'appeals' | 'refereeCases' | 'timeRequests';
    Player: 'matches';
    Viewer: 'moves' | 'matchesInPlay';
    Subscription: 'movesUpdated';
  }
  'match-nodes.graphql': {
    Match: 'url' | 'updatedAt';
    Seat: 'id';
    MatchRound: 'id' | 'url';
    Throw: 'id';
  }
  'match.graphql': {
    Match: 'id' | 'league' | 'game' | 'title' | 'status' | 'finished' | 'mode' | 'rated' | 'rulesVersion' | 'settings' | 'timing' | 'closeEarly' | 'startedAt' | 'endedAt' | 'winner' | 'ending' | 'wait' | 'pausedUntil';
    Wait: 'kind' | 'round' | 'since' | 'deadline' | 'actedCount' | 'pendingCount' | 'thrownBy';
    Query: 'match';
    Subscription: 'matchUpdated' | 'matchAdvanced' | 'matchSeatUpdated';
  }
  'meeting.graphql': {
    Match: 'meeting';
    Meeting: 'opensAt' | 'closesAt' | 'fairStart' | 'came' | 'missedFirstThrow' | 'wouldLose' | 'agreedAt' | 'proposal' | 'timeRequest' | 'mayAskForTime';
    TimeProposal: 'at' | 'player';
    TimeRequest: 'until' | 'player';
    Mutation: 'matchTimePropose' | 'matchTimeAccept' | 'matchTimeDecline' | 'moreTimeRequest' | 'moreTimeAnswer';
  }
  'membership.graphql': {
    Query: 'invitation' | 'workingClaimLinks' | 'walkInsAllowed';
    Player: 'walkIn';
    Viewer: 'leagues' | 'rosterPlaces' | 'deletionObstacle';
    Mutation: 'accountCreate' | 'singleSignOnFinish' | 'accountDelete' | 'leagueJoin' | 'claimLinkCreate' | 'playerClaim' | 'rosterPlaceClaim' | 'organizerAdd' | 'organizerRemove';
    Invitation: 'league' | 'leagueName' | 'leagueSlug' | 'player' | 'playerName' | 'admission' | 'rosterName' | 'walkIns' | 'archived';
    RosterPlace: 'playerId' | 'playerName' | 'leagueName' | 'leagueSlug';
    SingleSignOnFinishPayload: 'token' | 'viewer' | 'linkToken';
    ClaimLinkPayload: 'url' | 'token' | 'player';
  }
  'messages.graphql': {
    Message: 'id' | 'kind' | 'place' | 'match' | 'round' | 'author' | 'recipient' | 'text' | 'sentAt';
    MessageReport: 'id' | 'message' | 'reporter' | 'reason' | 'reportedAt';
    MessageSendPayload: 'message' | 'talk';
    Talk: 'floor' | 'wholeFloor' | 'conversations' | 'privateMessages';
    Team: 'messages';
    League: 'messageReports' | 'viewerMutes';
    Mutation: 'messageSend' | 'messageReport' | 'messageModerate' | 'playerMute';
  }
  'moderation.graphql': {
    Mutation: 'playerRemove' | 'playerRestore' | 'banLift' | 'scorekeeperAdd' | 'scorekeeperRemove';
    League: 'scorekeepers' | 'bans';
    Player: 'removed';
    Ban: 'id' | 'name' | 'createdAt';
  }
  'moving.graphql': {
    Mutation: 'leagueImport';
    League: 'exportUrl';
    Viewer: 'dataUrl';
    LeagueImportPayload: 'league' | 'pausedUntil';
  }
  'noticeboard.graphql': {
    League: 'announcements' | 'rules' | 'logoUrl';
    Query: 'announcement';
    Announcement: 'id' | 'league' | 'url' | 'title' | 'text' | 'html' | 'excerpt' | 'postedAt' | 'editedAt';
    LeagueRules: 'text' | 'html' | 'editedAt';
    Mutation: 'announcementPost' | 'announcementUpdate' | 'announcementDelete' | 'leagueRulesUpdate' | 'leagueLogoUpdate';
    AnnouncementPayload: 'announcement';
  }
  'notifications.graphql': {
    Query: 'notificationPreferences';
    Viewer: 'notifications' | 'unreadNotificationCount';
    Subscription: 'notificationsUpdated';
    Mutation: 'notificationsMarkRead' | 'notificationPreferencesUpdate';
    Notification: 'id' | 'kind' | 'title' | 'body' | 'url' | 'matchId' | 'urgent' | 'read' | 'createdAt';
    NotificationPreferences: 'timeZone' | 'quietHours' | 'digestAt' | 'channels';
    QuietHours: 'from' | 'until';
    ChannelPreferences: 'channel' | 'enabled' | 'mutedTopics';
    NotificationsMarkReadPayload: 'viewer';
    NotificationPreferencesPayload: 'preferences';
  }
  'offers.graphql': {
    MatchOffer: 'id' | 'url' | 'league' | 'status' | 'host' | 'opponent' | 'game' | 'title' | 'settings' | 'timing' | 'closeEarly' | 'rated' | 'rematchOf' | 'createdAt' | 'expiresAt' | 'players' | 'match' | 'viewerHasJoined' | 'viewerCanJoin' | 'viewerCanManage';
    OfferPayload: 'offer';
    Query: 'matchOffer';
    Subscription: 'matchOfferUpdated' | 'offerSeatUpdated' | 'rematchUpdated';
    Match: 'rematch' | 'viewerCanMoveOn';
    League: 'openGames';
    Viewer: 'offers';
    Mutation: 'offerCreate' | 'offerAccept' | 'offerDecline' | 'offerStart' | 'offerCancel' | 'matchRematch' | 'matchMoveOn';
  }
  'officiating.graphql': {
    Mutation: 'roundClose' | 'deadlineExtend' | 'matchPause' | 'matchResume' | 'matchForfeit' | 'roundEnter' | 'resultRecord' | 'resultCorrect' | 'recordCorrect' | 'matchVoid';
    Intervention: 'kind' | 'at' | 'authorName' | 'reason' | 'ownMatch' | 'until';
    Match: 'viewerCanOfficiate' | 'viewerCanKeepScore' | 'scoreWarnings' | 'interventions' | 'selfOfficiated';
  }
  'past-seasons.graphql': {
    PastSeason: 'id' | 'name' | 'year' | 'champions';
    League: 'pastSeasons';
    PastSeasonPayload: 'pastSeason';
    Mutation: 'pastSeasonAdd' | 'pastSeasonDelete';
  }
  'people.graphql': {
    Query: 'administratorLinkWorks';
    Mutation: 'administratorClaim' | 'administratorAdd' | 'administratorRemove' | 'accountSuspend' | 'accountUnsuspend' | 'founderAdd' | 'founderRemove';
    Administration: 'accounts';
    AccountRecord: 'id' | 'name' | 'email' | 'createdAt' | 'suspendedAt' | 'isAdministrator' | 'isFounder' | 'leagueCount';
  }
  'play.graphql': {
    MatchPayload: 'match' | 'warnings';
    ThrowSubmitPayload: 'commitment' | 'match';
    Mutation: 'matchStart' | 'throwSubmit' | 'matchConcede' | 'matchReady' | 'matchUnready';
  }
  'players.graphql': {
    Query: 'player';
    Mutation: 'playerAdd' | 'playerUpdate';
    Player: 'id' | 'name' | 'kind' | 'league' | 'email' | 'claimed' | 'erased' | 'isViewer' | 'createdAt';
    PlayerPayload: 'player';
  }
  'pledges.graphql': {
    TeamRound: 'name' | 'number' | 'revealed' | 'call' | 'caller' | 'conduct';
    Conduct: 'player' | 'call' | 'pledge' | 'earlierCalls' | 'earlierPledges' | 'thrown' | 'callOutcome' | 'pledgeOutcome';
    Team: 'round';
    Talk: 'published' | 'publishedTeams' | 'betrayals';
    Mutation: 'teamCall' | 'teamPledge';
    Betrayal: 'round' | 'player' | 'teamName' | 'pledge' | 'thrown' | 'victimCount';
  }
  'presence.graphql': {
    Subscription: 'matchPresence';
  }
  'privacy.graphql': {
    Query: 'membersOnly';
    League: 'hidden' | 'administratorVisits' | 'visibility' | 'viewerScreenKey';
    Mutation: 'leagueKeysRevoke';
    AdministratorVisit: 'id' | 'administratorName' | 'reason' | 'startedAt';
  }
  'push.graphql': {
    Query: 'pushPublicKey';
    Mutation: 'pushSubscriptionCreate' | 'pushSubscriptionDelete';
  }
  'race.graphql': {
    Stage: 'race';
    Standing: 'chances';
    Subscription: 'raceUpdated';
    Chances: 'first' | 'title' | 'playoff' | 'promotion' | 'relegation';
    Race: 'method' | 'runs' | 'playoff' | 'promoted' | 'relegated' | 'contenders' | 'contender' | 'openFixtures' | 'whatIf';
    Contender: 'player' | 'chances' | 'stakes' | 'history';
    FixtureStakes: 'fixture' | 'opponent' | 'winChance' | 'ifWon' | 'ifLost';
    PastChances: 'round' | 'at' | 'chances';
  }
  'ratings.graphql': {
    Rating: 'id' | 'game' | 'player' | 'rank' | 'value' | 'exact' | 'deviation' | 'volatility' | 'provisional' | 'played' | 'wins' | 'draws' | 'losses' | 'lastChange' | 'lastPlayedAt' | 'history' | 'historyCsvUrl';
    RatingChange: 'id' | 'player' | 'match' | 'at' | 'result' | 'change' | 'exactChange' | 'value' | 'exact' | 'deviation' | 'provisional';
    League: 'ratings' | 'ratingsCsvUrl' | 'ratingHistoryCsvUrl';
    Player: 'ratings' | 'rating';
    Match: 'ratingChanges';
    Subscription: 'ratingsUpdated' | 'matchRated';
  }
  'records.graphql': {
    RatedRecord: 'kind' | 'player' | 'value' | 'match' | 'at';
    Streak: 'current' | 'longest';
    League: 'records';
    Rating: 'streak';
  }
  'reports.graphql': {
    Mutation: 'reportSend' | 'reportSettle' | 'playerNameReset';
    Administration: 'reports';
    Report: 'id' | 'league' | 'playerId' | 'playerName' | 'playerAccount' | 'reporter' | 'reason' | 'createdAt' | 'settledAt';
  }
  'result-reports.graphql': {
    Mutation: 'resultReport' | 'resultConfirm' | 'resultDispute' | 'resultReportWithdraw';
    Subscription: 'resultReportUpdated';
    Match: 'selfReport' | 'resultReport';
    League: 'disputedMatches';
    ResultReport: 'status' | 'claims' | 'confirmsAt';
    ResultClaim: 'player' | 'scores';
    ClaimedScore: 'player' | 'points';
    ResultReportPayload: 'match';
  }
  'results.graphql': {
    ResultsImportPayload: 'addedCount' | 'duplicateCount' | 'newPlayerCount' | 'firstDay' | 'lastDay' | 'problems' | 'names' | 'sample' | 'warnings' | 'guessedEncoding' | 'sheet' | 'sheets';
    ResultProblem: 'row' | 'message';
    ResultName: 'name' | 'rowCount' | 'player' | 'isNew' | 'ambiguous' | 'suggestions';
    ResultSample: 'row' | 'day' | 'names' | 'points' | 'ending';
    Mutation: 'resultsImport';
  }
  'rosters.graphql': {
    RosterRow: 'number' | 'name' | 'email' | 'placement' | 'status' | 'duplicateOf' | 'note' | 'player';
    RosterColumn: 'number' | 'header' | 'field' | 'guessed';
    RosterImportPayload: 'columns' | 'rows' | 'addedCount' | 'updatedCount' | 'warnings' | 'guessedEncoding' | 'sheet' | 'sheets';
    Placement: 'division' | 'seed' | 'squad';
    Player: 'placement';
    Mutation: 'placementUpdate' | 'rosterImport';
  }
  'season-mutations.graphql': {
    Mutation: 'seasonCreate' | 'seasonRename' | 'seasonStart' | 'seasonClose' | 'seasonReopen' | 'seasonCopy' | 'seasonDelete' | 'seasonHide' | 'seasonUnhide';
    SeasonPayload: 'season';
  }
  'season-nodes.graphql': {
    Season: 'url' | 'updatedAt' | 'matches';
    Stage: 'url' | 'updatedAt' | 'matches';
    StageRound: 'id' | 'url';
    Fixture: 'url' | 'updatedAt';
    Standing: 'id';
    SeasonStanding: 'id';
  }
  'season-race.graphql': {
    Season: 'race';
    SeasonStanding: 'chances';
    Subscription: 'seasonRaceUpdated';
    SeasonChances: 'first';
    SeasonRace: 'method' | 'runs' | 'unreadyStage' | 'contenders' | 'contender';
    SeasonContender: 'player' | 'chances';
  }
  'seasons.graphql': {
    Query: 'season';
    League: 'seasons' | 'currentSeason' | 'seasonAlerts';
    Subscription: 'seasonUpdated';
    Season: 'id' | 'name' | 'league' | 'createdAt' | 'closedAt' | 'hidden' | 'tournament' | 'stages' | 'decidingStage' | 'calendarUrl';
    SeasonAlert: 'kind' | 'message' | 'season' | 'stage' | 'fixture';
  }
  'set-up.graphql': {
    Query: 'stagePreview';
    Mutation: 'stageCreate' | 'stageUpdate' | 'stageDelete' | 'stageStart';
    StagePreview: 'rounds' | 'matchCount' | 'endsAt' | 'unjoinedCount' | 'userErrors';
    PreviewRound: 'number' | 'name' | 'opensAt' | 'closesAt' | 'pairs' | 'byes';
  }
  'sign-ups.graphql': {
    Mutation: 'tournamentCreate' | 'signUpUpdate' | 'signUpJoin' | 'signUpLeave' | 'signUpCheckIn' | 'signUpDraw' | 'signUpDrawUndo';
    Subscription: 'signUpUpdated';
    Season: 'signUp';
    League: 'signUps';
    Invitation: 'signUpName';
    SignUp: 'season' | 'url' | 'inviteUrl' | 'status' | 'opensAt' | 'closesAt' | 'checkInOpensAt' | 'cap' | 'placedCount' | 'waitingCount' | 'checkedInCount' | 'entries' | 'entry' | 'seeding';
    SignUpEntry: 'player' | 'waitingPosition' | 'checkedIn' | 'drawn';
    SignUpPayload: 'signUp';
  }
  'signing-in.graphql': {
    Query: 'signInMethods' | 'signInLink' | 'resetLinkWorks';
    Viewer: 'emailVerified' | 'hasPassword' | 'isWalkIn' | 'proofNeeded' | 'sessions';
    Mutation: 'signInLinkRequest' | 'signInLinkUse' | 'emailVerificationRequest' | 'singleSignOnStart' | 'sessionsEnd';
    SignInMethods: 'password' | 'mailedLink' | 'singleSignOn';
    SignInLink: 'email' | 'next' | 'takesOver' | 'hasPassword';
    Session: 'id' | 'device' | 'signedInAt' | 'current';
    SingleSignOnStartPayload: 'url' | 'secret';
  }
  'site.graphql': {
    Query: 'site' | 'administration';
    Mutation: 'siteUpdate';
    Viewer: 'mayFoundLeagues';
    Site: 'name' | 'contact' | 'terms' | 'privacy' | 'founding';
    Administration: 'health' | 'acts';
    HealthCheck: 'name' | 'status' | 'detail';
    AdministratorAct: 'id' | 'kind' | 'administratorName' | 'leagueName' | 'accountName' | 'note' | 'occurredAt';
  }
  'squads.graphql': {
    Mutation: 'squadsUpdate' | 'squadRename';
    Season: 'squads' | 'squadRules' | 'squadStandings';
    Stage: 'squadStandings';
    Squad: 'id' | 'name' | 'players';
    SquadRules: 'best' | 'keepApart';
    SquadStanding: 'rank' | 'squad' | 'points' | 'scorers' | 'playerCount';
    SquadScorer: 'player' | 'points';
  }
  'stage-mutations.graphql': {
    Mutation: 'stagePause' | 'stageResume' | 'stageExtend' | 'stageFinish' | 'entrantAdd' | 'entrantWithdraw' | 'entrantLeave' | 'entrantReturn' | 'entrantSubstitute' | 'fixtureMove' | 'fixtureReplay' | 'fixtureKeep';
    StagePayload: 'stage';
    FixturePayload: 'fixture';
  }
  'stages.graphql': {
    Query: 'stage';
    Subscription: 'stageUpdated';
    Stage: 'id' | 'name' | 'season' | 'game' | 'format' | 'status' | 'pausedUntil' | 'endedEarly' | 'double' | 'thirdPlace' | 'finalReset' | 'waitForRound' | 'bestOf' | 'roundRules' | 'heatSize' | 'advancing' | 'tableCount' | 'weight' | 'tieBreaks' | 'calendar' | 'play' | 'qualification' | 'entrants' | 'entrantCount' | 'roundCount' | 'round' | 'rounds' | 'bracket' | 'currentRound' | 'fixtures';
    RoundRule: 'fromRound' | 'bestOf' | 'target';
    StageCalendar: 'startDate' | 'startTime' | 'roundDays' | 'timeZone' | 'holidays';
    StagePlay: 'settings' | 'timing' | 'windowed' | 'closeEarly' | 'rated' | 'ratedWithBots' | 'scorekeeper' | 'selfReport' | 'unjoined';
    Holiday: 'from' | 'to';
    Qualification: 'stages' | 'count';
    Entrant: 'seed' | 'player' | 'status';
  }
  'standings.graphql': {
    Stage: 'standings' | 'standing' | 'standingsCsvUrl';
    Season: 'standings' | 'standing' | 'standingsCsvUrl' | 'champions';
    StandingResult: 'round' | 'outcome' | 'opponent' | 'scoreFor' | 'scoreAgainst' | 'points' | 'fixture';
    TieBreakAddend: 'round' | 'opponent' | 'value';
    TieBreakValue: 'tieBreak' | 'value' | 'addends';
    RoundRank: 'round' | 'rank';
    Standing: 'rank' | 'player' | 'status' | 'points' | 'exactPoints' | 'played' | 'wins' | 'draws' | 'losses' | 'scoreFor' | 'scoreAgainst' | 'decidedBy' | 'tieBreaks' | 'movement' | 'form' | 'results' | 'rankHistory';
    StageShare: 'stage' | 'rank' | 'below' | 'tied' | 'entrants' | 'points';
    SeasonStanding: 'rank' | 'player' | 'movement' | 'points' | 'shares';
  }
  'statistics.graphql': {
    HeadToHead: 'opponent' | 'played' | 'wins' | 'draws' | 'losses' | 'pointsFor' | 'pointsAgainst' | 'lastPlayedAt';
    FollowUp: 'repeated' | 'movedUp' | 'movedDown';
    Habits: 'throwCount' | 'hands' | 'openings' | 'choices' | 'afterAny' | 'afterWin' | 'afterLoss' | 'afterTie';
    Player: 'headToHead' | 'habits';
  }
  'talk.graphql': {
    Talk: 'match' | 'viewerCanAct' | 'viewerHasFloor';
    Match: 'talk';
    Subscription: 'talkUpdated' | 'floorUpdated' | 'privateTalkUpdated';
  }
  'teams.graphql': {
    Team: 'id' | 'name' | 'open' | 'founder' | 'viewerStanding' | 'inviter' | 'whip' | 'members' | 'invited';
    Talk: 'teams' | 'team' | 'openTeams' | 'players';
    TeamPayload: 'team' | 'talk';
    Mutation: 'teamFound' | 'teamInvite' | 'teamJoin' | 'teamLeave' | 'teamThrowOut' | 'teamAppointWhip';
  }
  'terms.graphql': {
    MatchSettings: 'target' | 'throws' | 'defence' | 'sentences' | 'publishTeams';
    Timing: 'dailyAt' | 'timeZone' | 'secondsPerThrow';
    SelfReport: 'confirmMinutes';
  }
  'verification.graphql': {
    Query: 'matchVerification';
    Subscription: 'matchVerified';
    MatchVerification: 'holds' | 'problem' | 'events' | 'commitments';
  }
  'webhooks.graphql': {
    Query: 'webhookEventTypes';
    Mutation: 'webhookCreate' | 'webhookUpdate' | 'webhookDelete' | 'webhookSecretRotate' | 'webhookTest' | 'webhookDeliveryResend' | 'webhookDeliverySkip';
    League: 'webhooks' | 'webhook';
    Webhook: 'id' | 'kind' | 'name' | 'address' | 'eventTypes' | 'topics' | 'organizerName' | 'status' | 'failingDelivery' | 'retryAt' | 'oldSecretExpiresAt' | 'createdAt' | 'deliveries';
    WebhookDelivery: 'id' | 'messageId' | 'subject' | 'eventNumber' | 'manual' | 'status' | 'createdAt' | 'attempts' | 'attemptedAt' | 'responseStatus' | 'error' | 'durationMs';
    WebhookEventType: 'name' | 'description' | 'group';
    WebhookPayload: 'webhook';
    WebhookSecretPayload: 'webhook' | 'secret';
    WebhookDeliveryPayload: 'delivery';
  }
  'word-list.graphql': {
    LeagueWord: 'word' | 'status';
    WordListPayload: 'league';
    League: 'words';
    Mutation: 'wordListUpdate';
  }
}
