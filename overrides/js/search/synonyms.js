/**
 * Everyday words that a player may use for one another, one group to a line. They name no rule, so
 * they serve any site. A word may be in several groups, and stands for all of its regular forms.
 */

export const SYNONYMS = `
atacar bater golpear golpe pancada porrada bordoada paulada agredir espancar surrar ofensiva
acertar atingir alvejar
errar falhar fracassar vacilar furar
sucesso conseguir passar êxito
inimigo adversário oponente monstro bicho criatura cara sujeito vilão bandido alvo rival fera mob
chefe chefão boss vilão líder
capanga lacaio minion figurante bucha mob
aliado amigo colega companheiro parceiro camarada comparsa
grupo equipe time turma galera pessoal party bando
personagem herói boneco aventureiro protagonista
mestre narrador gm dm mj
mestrar narrar conduzir
luta combate briga batalha peleja confronto treta pancadaria porradaria
arma espada machado lança martelo maça clava porrete lâmina sabre katana foice
faca adaga punhal canivete peixeira
espadada machadada facada martelada estocada golpe esfaquear apunhalar
arco besta balestra funda estilingue pistola
flecha seta virote projétil bala dardo
atirar disparar tiro flechar flechada
arremessar tacar lançar atirar
soco murro socar esmurrar punho tapa bofetada sopapo boxe
chute pontapé bicuda joelhada cotovelada cabeçada voadora
armadura couraça colete cota malha peitoral elmo capacete blindagem
escudo broquel
defender proteger resguardar
bloquear aparar rebater interceptar barrar defletir
esquivar desviar evadir
evitar impedir anular cancelar negar
resistir aguentar suportar tolerar tankar
dano estrago
ferimento ferida machucado lesão corte ferir machucar sangrar arrebentado
apanhar sofrer levar tomar receber
vida hp pv saúde vitalidade
morrer morte morto falecer óbito perecer
moribundo agonizar morrendo
matar assassinar eliminar executar liquidar abater finalizar
derrotar vencer ganhar
desmaiar apagar inconsciente desacordado nocaute nocautear desfalecer
acordar despertar
atordoado tonto zonzo grogue abalado aturdido baqueado stun stunado desorientado
curar sarar tratar cicatrizar regenerar heal healar
curativo atadura bandagem enfaixar costurar socorro
médico curandeiro enfermeiro clérigo healer cuidador
recuperar restaurar repor recarregar recobrar reaver devolver voltar
descansar repousar dormir cochilar acampar pausa sono soneca relaxar
cansado exausto esgotado fadiga cansaço desgaste
sequela cicatriz trauma aleijado mutilado amputado
permanente definitivo sempre eterno
poção elixir remédio frasco antídoto bebida
beber tomar engolir ingerir gole
veneno toxina peçonha envenenar intoxicar doença
magia feitiço mágica encanto encantamento bruxaria spell
conjurar castar invocar enfeitiçar
mago bruxo feiticeiro conjurador necromante
mana energia pe
medo pavor terror susto pânico horror assustar amedrontar
louco maluco doido insano enlouquecer pirar surtar delirar loucura
mente mental psíquico psicológico cérebro
alma espiritual
fúria raiva ira berserk enfurecido frenesi furioso
agarrar segurar atracar engalfinhar abraçar grudar agarrão grapple clinch
prender amarrar algemar atar acorrentar
soltar largar libertar livrar desvencilhar desprender
escapar fugir fuga vazar safar
recuar afastar retirada distanciar
perseguir caçar alcançar perseguição
empurrar empurrão trombar ombrada tranco esbarrar
puxar arrastar rebocar
derrubar rasteira tombar tropeçar
cair queda tombo despencar escorregar
chão solo deitado caído estirado prostrado
levantar erguer reerguer
andar mover caminhar deslocar movimentar mexer locomover
correr corrida disparada arrancada sprint
pular saltar
escalar trepar subir
avançar investir arremeter
impulso embalo
rápido veloz ligeiro depressa
ágil agilidade destreza
lento devagar lerdo
força forte músculo potência
fraco frágil fracote
perto próximo colado adjacente vizinho
longe distante distância
redor volta entorno
cercar rodear flanquear encurralar circundar
atrás trás costas retaguarda
quadrado casa passo metro hexágono
esconder ocultar furtivo sorrateiro escondido furtividade stealth
surpresa desprevenido surpreender despercebido distraído inesperado
emboscada tocaia cilada armadilha
ver enxergar olhar avistar visão
perceber notar reparar detectar
escuro escuridão breu trevas
cego vendado cegueira
muro parede mureta pilar pilastra coluna árvore barricada barreira rocha
cobertura abrigo trincheira
cadeira banco banqueta garrafa caneca panela pedra tijolo tábua vassoura
cavalo montaria égua corcel pônei sela
montar cavalgar galopar
explosão bomba granada explosivo dinamite detonar
fogo chama incêndio labareda
girar rodar rodopiar pirueta
mirar apontar pontaria
cabeça olho pescoço garganta joelho perna braço
enganar blefar fingir iludir ludibriar tapear simular mentir
provocar xingar insultar zombar irritar ofender debochar zoar caçoar
convencer persuadir negociar seduzir intimidar lábia
falar gritar conversar dizer berrar avisar
sujo desleal trapaça sacanagem covarde
areia terra poeira lama
sacar desembainhar
quebrar destruir estragar danificar rachar arrebentar despedaçar
consertar reparar arrumar remendar
roubar furtar arrancar surrupiar
pegar catar recolher
carregar levar transportar portar
mochila bolsa inventário saco bagagem bolso
item objeto equipamento tralha pertence bugiganga treco
ferramenta utensílio kit instrumento gazua
dinheiro moeda ouro grana
grande enorme gigante imenso colossal grandão gigantesco
pequeno miúdo minúsculo baixinho nanico
tamanho porte altura
aumentar subir crescer elevar melhorar turbinar
diminuir reduzir baixar descer abaixar amenizar piorar encolher
bônus vantagem benefício buff
penalidade desvantagem redutor desconto debuff malus punição
atrapalhar prejudicar dificultar afetar
ajudar auxiliar apoiar colaborar cooperar assistir socorrer
somar acumular empilhar juntar combinar misturar adicionar
gastar pagar custar custo preço consumir queimar torrar
grátis graça gratuito livre
extra adicional
máximo limite teto
vários múltiplos diversos muitos monte
todos geral
inteiro completo total
metade meio parcial
igual empate empatar
zero zerar nenhum
acabar terminar encerrar esgotar fim final
começar iniciar início inicial
primeiro antes
depois após seguinte
esperar aguardar adiar atrasar postergar
durar demorar duração tempo
turno vez rodada round
ordem sequência fila
etapa fase estágio
rolar jogar rolagem jogada
teste check checagem
resultado valor número
chance probabilidade porcentagem estatística
difícil dificuldade complicado
risco perigo arriscado perigoso ameaça
consequência complicação prejuízo
disputa competição competir duelo
perícia competência habilidade skill
treino prática proficiência treinar
atributo característica stat
evoluir upar progredir evolução progressão
experiência xp
manobra técnica
inventar improvisar criativo bolar
sortear aleatório randômico
escolher selecionar decidir definir
encher completar preencher lotar cheio
marcar anotar riscar pintar registrar
segmento fatia pedaço
história trama enredo narrativa aventura missão
dica conselho orientação sugestão
criar montar gerar cadastrar construir
mudar trocar alterar editar modificar corrigir
apagar excluir deletar remover limpar
salvar guardar gravar armazenar backup
sumir desaparecer perder
exportar baixar download
importar restaurar
enviar mandar compartilhar repassar transferir
mostrar exibir projetar
buscar procurar pesquisar achar encontrar localizar
fixar favoritar favorito alfinete
desfazer reverter undo
segredo secreto oculto privado escondido sigilo
celular telefone aparelho smartphone tablet dispositivo
computador pc notebook desktop laptop
site app aplicativo
navegador browser chrome safari firefox
internet sinal rede conexão wifi offline 4g 3g
whatsapp zap whats telegram discord chat
imprimir impressão impresso impressora papel pdf
tocar clicar apertar
imagem foto figura ilustração desenho
publicar hospedar deploy
erro bug problema defeito
próprio caseiro homebrew personalizado customizado
`;

/** A question that names one of these is seldom about it: any other enemy would do as well. */
export const CREATURES = `
orc goblin kobold ogro troll ciclope minotauro dragão demônio zumbi esqueleto espectro vampiro
necromante cultista soldado pirata ladrão lobo urso aranha
`;
