// The fields of the server's answers that the page reads.

declare const Chart: {
  new (canvas: HTMLCanvasElement, config: object): unknown;
  instances: Record<string, { canvas: HTMLCanvasElement; destroy(): void; update(): void }>;
  defaults: { color: string; font: { family: string } };
};

type Child = Node | string | number | false | null | undefined | Child[];
type Fields = Record<string, string>;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;
type Figures = Record<string, number>;
type Minutes = Record<`${string}_minutos`, number>;
type Who = { id: string; nome: string; equipe: string; cargo: string | null };
type Fault = {
  code: string;
  message: string;
  hint: string;
  table?: UnreadTable | { path: string; ambiguous_date: string };
};
type Paged = { total: number; truncated: boolean };

type Contents = {
  me: Who | null;
  is_hr: boolean;
  people: number;
  teams: string[] | null;
  period: { start: string; end: string } | null;
  today: string;
  is_synthetic: boolean;
  periodos: { mes: string; data_inicio: string; data_fim: string }[];
  mes: string;
  corrige_direto: boolean;
} & Record<
  "equipes" | "estabelecimentos" | "acordos" | "jornadas" | "layouts" | "categorias" | "a_dar_ciencia",
  string[]
>;
type Me = {
  company: string | null;
  contents: Contents | null;
  is_signed_in: boolean;
  can_pull_model: boolean;
  settings_fault: string | null;
  address: string | null;
  model: string | null;
  no_model: string | null;
};
type View = { me: Me; contents: Contents; params: Fields };
type Place = [name: string, title: string, draw: (view: View) => Promise<Child>, isOffered: boolean];

type Rows = {
  columns: string[];
  rows: unknown[][];
  truncated: boolean;
  scope: "company" | "own";
  backend: string;
  stale: boolean;
  fallback_reason: string | null;
};
type Day = Minutes & {
  data: string;
  batidas: string[];
  batidas_originais: string[];
  situacao: string;
  batida_incompleta: boolean;
  explicacao: string[];
  ajustes: number[];
  conflito: boolean;
  fechado: boolean;
  retido: boolean;
  tipo_afastamento: string | null;
};
type Change = {
  dia_inteiro: string[] | null;
  campo: string | null;
  valor_proposto: string | null;
  desconsiderar: string | null;
  abono: string | null;
};
type Fare = { id: string; origem: string; destino: string; valor: number; companhia: string | null };
type Finding = {
  check: string;
  status: string;
  detail: string;
  citation: string;
  earliest_start: string | null;
  most_days: number | null;
};
type Verdicts = { compliant: boolean; findings: Finding[]; opcoes: Fare[] };
type Asked = {
  colaborador: Who;
  tipo: string;
  data_inicio: string | null;
  data_fim: string | null;
  meio_periodo: string | null;
  pais: string | null;
  destino: string | null;
  categoria: string | null;
  tarifa: Fare | null;
  dias_abono: number | null;
  motivo: string;
};
type Opened = Asked & {
  id: number;
  status: string;
  reserva_ate: string | null;
  reserva_expirada: boolean;
  historico: { quando: string; status: string; texto: string; quem_nome: string | null; excecoes: string[] }[];
  passos: string[];
  exige_excecao: boolean;
  verificacao: Verdicts | null;
};
type Passage = { document: string; section: string; path: string[]; page: number | null; text: string };

type Ranked = { tipo: string; colaborador: Who; dias: number; minutos: number; datas: string[] };
type Badge = { cracha: string; batidas: number; primeira: string; ultima: string };
type DateRange = { inicio: string; fim: string };

// What a write would do.

type Correcting = Change & {
  acao: string;
  ajuste_id: number | null;
  colaborador: Who;
  data: string;
  motivo: string;
  substitui?: string;
  suspeita?: boolean;
  antes: Day;
  depois: Day;
  justificativa: string | null;
  mes_fechado: string | null;
};
type Requesting = Asked & {
  decisao: string | null;
  justificativa: string | null;
  excecoes: string[];
  reserva_ate: string | null;
  verificacao: Verdicts | null;
};
type SideEffects = {
  conflitos: unknown[];
  crachas_desconhecidos: Badge[];
  retidos: { mes: string; dias: number }[];
  limites_da_escala?: { tipo: string; nome: string; data: string; minutos: number }[];
};
type Moves = {
  meses: { mes: string; antes: Figures; depois: Figures }[];
  colaboradores: { nome: string }[];
  total_colaboradores: number;
};
type LoadedFile = Record<"loaded" | "unchanged" | "set_aside", number> & {
  path: string;
  kind: string;
  cobre: DateRange[];
  set_aside_rows?: string;
  first_set_aside: { line: number; reason: string }[];
};
type Loading = SideEffects &
  Moves & {
    files: LoadedFile[];
    notices: string[];
    changes: { equipe: string; mes: string; antes: Figures | null; depois: Figures | null }[];
  };
type Mending = SideEffects &
  Moves & {
    desfeita: boolean;
    alteracao: string;
    frase: string;
    campos?: string[][];
    removidos: string[];
    justificativa: string | null;
  };
type Configuring = Moves & { configuracao: { chave: string[]; antes: unknown; depois: unknown }[] };
type Closing = {
  acao: "fechamento" | "reabertura" | "ciencia";
  mes: string;
  data_inicio: string;
  data_fim: string;
  totais: Minutes;
  colaborador?: Who;
  estabelecimento?: string | null;
  justificativa?: string | null;
  colaboradores?: number;
  ajustes_pendentes?: number[];
  solicitacoes_pendentes?: number[];
  ocorrencias?: Ranked[];
  total_ocorrencias?: number;
  crachas_desconhecidos?: Badge[];
};
type Documents = { documents: { path: string; status: string; pages_without_text: number[]; error: Fault | null }[] };
type Effect =
  | Correcting
  | { acao: string; itens: Correcting[] }
  | Requesting
  | Loading
  | Mending
  | Configuring
  | Closing
  | Documents
  | { document: string }
  | { token_id: number; colaborador?: Who };
type Card = { token: string; effect: Effect };
type Layout = [title: string, body: Child];
type Written = { token?: string; crachas_desconhecidos?: Badge[] };
type Then = (result: Written) => void | Promise<void>;

// Files that Ponto asks about.

type UnreadTable = {
  path: string;
  kind: string;
  header_line: number | null;
  mapping: string;
  columns: { position: number; heading: string; samples: string[]; guess: string | null }[];
};
type Answers = { mappings: Record<string, object>; day_first: Record<string, boolean> };

// Settings, and their fields.

type Table = Record<string, unknown>;
type Section = "schedules" | "sites" | "agreements" | "layouts";
type Settings = Record<"company" | "roles", Table> & Record<Section, Record<string, Table>>;
type Made = { element: Child; read: () => unknown };
type Control = (label: string, value: unknown) => Made;
type Controls = Record<string, Control>;

// The page's own reads.

type Act = { quem: string | null; quando: string };
type Told = Change & {
  id: number;
  colaborador: Who;
  data: string;
  motivo: string;
  status: string;
  pedido: Act | null;
  decisao: Act | null;
  justificativa: string | null;
  passos: string[];
  previa: Correcting | null;
  impedimento: string | null;
  rivais: (Change & { id: number })[];
};
type HourBank = {
  saldo_minutos: number;
  vencimentos: { data: string; minutos: number }[];
  meses: (Minutes & { mes: string })[];
};
type SheetDay = Day & {
  campos: (string | null)[];
  previsto: string[];
  meio_periodo: string[];
  empregado: boolean;
  feriado: boolean;
};
type Sheet = {
  colaborador: Who;
  data_inicio: string;
  data_fim: string;
  totais: Minutes;
  dias: SheetDay[];
  ajustes: Told[];
  saldos: { data: string; banco_de_horas: HourBank | null; ferias: { unidade: string; disponivel: number } | null };
  fechado: boolean;
  ciente_em: string | null;
};
type GridDay = {
  situacao: string;
  afastamento?: string;
  ocorrencias?: string[];
  ajuste_pendente?: true;
  ajustado?: true;
};
type Grid = Paged &
  Record<"ajustes_pendentes" | "crachas_desconhecidos" | "colaboradores" | "fechados" | "cientes", number> & {
    datas: string[];
    linhas: (Minutes & { colaborador: Who; dias: GridDay[]; fechado: boolean; ciente_em: string | null })[];
    pendencias: Figures;
    solicitacoes_pendentes: number;
    impedimento: string | null;
  };
type StaffColumn =
  | "nome"
  | "equipe"
  | "cargo"
  | "gestor"
  | "jornada"
  | "estabelecimento"
  | "acordo"
  | "cracha"
  | "email"
  | "cpf"
  | "pis"
  | "contrato"
  | "admissao"
  | "demissao";
type StaffRow = Record<StaffColumn | "vigencia", string | null>;
type StaffRecord = {
  colaborador: Who;
  cadastro: StaffRow[];
  em_vigor: number;
  afastamentos: (DateRange & { tipo: string; meio_periodo: string | null; solicitado: boolean })[];
  tokens: { token_id: number; emitido_em: string }[];
  no_rh: string[];
};
type ListedFile = {
  path: string;
  kind: string;
  sha256: string | null;
  read: number;
  set_aside: number;
  cobre: DateRange[];
  pode_desfazer: boolean;
  desfeita: { justificativa: string | null } | null;
};
type ListedLoad = Record<"quando" | "quem_nome" | "justificativa", string | null> & {
  carga_id: number;
  status: string;
  arquivos: ListedFile[];
  total_arquivos: number;
};

interface Reads {
  badges: Paged & { crachas_desconhecidos: (Badge & { motivo: string })[]; iguais_a_ids: number };
  corrections: Paged & { ajustes: Told[]; pagina: number };
  grid: Grid;
  record: StaffRecord;
  requests: Paged & { solicitacoes: Opened[] };
  roster: {
    datas: string[];
    linhas: { colaborador: Who; dias: (Record<"escala" | "jornada" | "afastamento", string | null> | null)[] }[];
    truncated: boolean;
  };
  set_aside: string;
  settings: Settings;
  sheet: Sheet;
  sources: { fontes: { nome: string; cobre: DateRange[]; arquivos: number; colaboradores: Who[] }[]; sem_fonte: Who[] };
  template: string;
}

// The assistant.

type Trace = { tool: string; arguments: unknown; milliseconds: number; result: { result: string; error?: Fault } };
type ChatEvent = {
  text?: string;
  calling?: string;
  called?: Trace;
  card?: Card;
  notice?: string;
  end?: { html?: string; cached?: boolean; error?: Fault };
  history?: unknown[];
};

type Turn = { question: string; before: unknown[] | null; events: ChatEvent[] };

interface Tools {
  analytics_rh: Rows;
  buscar_colaborador: Paged &
    Record<"colaboradores" | "sugestoes", (Who & { gestor?: Who | null; demissao?: string | null })[]>;
  consultar_auditoria: {
    registros: (Record<"quando" | "tipo" | "quem_nome" | "via" | "resumo" | "hash", string> & {
      quem: string | null;
      colaborador_id: string | null;
      confirmacao: string | null;
      detalhe: unknown;
    })[];
    truncated: boolean;
  };
  consultar_politica: { found: boolean; mode: string; passages: Passage[]; nearest: Passage[] };
  ler_documento: { title: string; passages: Passage[]; truncated: boolean };
  listar_ajustes_pendentes: Paged;
  listar_cargas: Paged & { cargas: ListedLoad[] };
  listar_documentos: { documents: { document: string; title: string }[] };
  listar_ocorrencias: Paged & {
    data_inicio: string;
    data_fim: string;
    ocorrencias: Ranked[];
  };
  rascunhar_email: { eml: string };
  verificar_solicitacao: Verdicts;
}
