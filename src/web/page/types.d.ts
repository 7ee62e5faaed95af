// The fields of the server's answers that the page reads.

declare const Chart: {
  new (canvas: HTMLCanvasElement, config: object): unknown;
  instances: Record<string, { canvas: HTMLCanvasElement; destroy(): void; update(): void }>;
  defaults: { color: string; font: { family: string } };
};

type Child = Node | string | number | false | null | undefined | Child[];
type Fields = Record<string, string>;
type Cell = string | number | boolean | null;
type Minutes = Record<`${string}_minutos`, number>;
type Who = { id: string; nome: string; equipe: string; cargo: string | null };
type Fault = { code: string; message: string; hint: string };
type Paged = { total: number; truncated: boolean };

type Contents = {
  me: Who | null;
  is_hr: boolean;
  closed: string[];
  people: number;
  teams: string[] | null;
  period: { start: string; end: string } | null;
  today: string;
  is_synthetic: boolean;
};
type Me = {
  company: string | null;
  contents: Contents | null;
  is_signed_in: boolean;
  model: string | null;
  no_model: string | null;
};
type View = { me: Me; contents: Contents; params: Fields };

type Rows = {
  columns: string[];
  rows: Cell[][];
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
};
type Change = {
  colaborador: Who;
  data: string;
  campo: string | null;
  valor_proposto: string | null;
  desconsiderar: string | null;
  abono: string | null;
  motivo: string;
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
  motivo: string;
};
type Opened = Asked & {
  id: number;
  status: string;
  reserva_ate: string | null;
  reserva_expirada: boolean;
  historico: { quando: string; status: string; texto: string }[];
};
type Passage = { document: string; section: string; path: string[]; page: number | null; text: string };

type Correcting = Change & {
  acao: string;
  substitui?: string;
  suspeita?: boolean;
  antes: Day;
  depois: Day;
  justificativa: string | null;
  mes_fechado: string | null;
};
type Requesting = Asked & {
  acao: string;
  decisao: string | null;
  justificativa: string | null;
  excecoes: string[];
  verificacao: Verdicts | null;
};
type Loading = {
  files: {
    path: string;
    kind: string;
    read: number;
    loaded: number;
    unchanged: number;
    set_aside: number;
    set_aside_rows?: string | null;
  }[];
  changes: {
    equipe: string;
    mes: string;
    antes: Record<string, number> | null;
    depois: Record<string, number> | null;
  }[];
} & Record<"notices" | "conflitos" | "crachas_desconhecidos" | "retidos", unknown[]> & { set_aside: number };
type Card = { token: string; preview: string; effect: Correcting | Requesting | Loading | { acao?: string } };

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

interface Tools {
  analytics_rh: Rows;
  buscar_colaborador: { colaboradores: Who[] };
  consultar_auditoria: {
    registros: (Record<"quando" | "tipo" | "quem_nome" | "via" | "resumo" | "hash", string> & {
      quem: string | null;
      confirmacao: string | null;
      detalhe: unknown;
    })[];
    truncated: boolean;
  };
  consultar_batidas: { colaborador: Who; dias: Day[]; totais: Minutes & { faltas: number } };
  consultar_politica: { found: boolean; mode: string; passages: Passage[] };
  consultar_saldos: {
    banco_de_horas: { saldo_minutos: number } | null;
    ferias: { unidade: string; disponivel: number } | null;
  };
  ler_documento: { title: string; passages: Passage[]; truncated: boolean };
  listar_ajustes_pendentes: Paged & { ajustes: (Change & { id: number })[] };
  listar_documentos: { documents: { document: string; title: string }[] };
  listar_ocorrencias: Paged & {
    data_inicio: string;
    data_fim: string;
    ocorrencias: { tipo: string; colaborador: Who; dias: number; minutos: number; datas: string[] }[];
  };
  listar_solicitacoes: Paged & { solicitacoes: Opened[] };
  rascunhar_email: { eml: string };
  verificar_solicitacao: Verdicts;
}
