<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Words</name>
    <message>
        <source>xor</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1。%2。</translation>
    </message>
    <message>
        <source>Every move wins.</source>
        <translation>任何走法都必胜。</translation>
    </message>
    <message>
        <source>Winning moves:</source>
        <translation>必胜走法：</translation>
    </message>
    <message>
        <source>There are more winning moves, which “solve --moves all” lists.</source>
        <translation>还有更多必胜走法，可用“solve --moves all”列出。</translation>
    </message>
    <message>
        <source>Working: %1 s</source>
        <translation>计算中：%1 秒</translation>
    </message>
    <message>
        <source>Nimbridge teaches combinatorial games. With no command it opens its window.</source>
        <translation>Nimbridge 是组合博弈教学软件。不带命令运行时打开窗口。</translation>
    </message>
    <message>
        <source>A position looks like: nim 3 4 5, &quot;take(1,3,4) 14&quot;, stairs 2 1 3, &quot;digraph{a-&gt;b; b-&gt;c} a&quot;, bridgit 5.</source>
        <translation>局面示例：nim 3 4 5、&quot;take(1,3,4) 14&quot;、stairs 2 1 3、&quot;digraph{a-&gt;b; b-&gt;c} a&quot;、bridgit 5。</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Say who wins, and by which moves</source>
        <translation>判断胜负并给出必胜走法</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Solve one position a line from standard input</source>
        <translation>从标准输入逐行读取局面并求解</translation>
    </message>
    <message>
        <source>How many winning moves to list (100)</source>
        <translation>列出多少种必胜走法（默认 100）</translation>
    </message>
    <message>
        <source>Give the reasoning, step by step</source>
        <translation>逐步给出推理过程</translation>
    </message>
    <message>
        <source>What to draw (board)</source>
        <translation>绘制的内容（默认 board）</translation>
    </message>
    <message>
        <source>Give up on a search after this long (60)</source>
        <translation>搜索超过此时长即放弃（默认 60）</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>The language (the system&apos;s)</source>
        <translation>语言（默认跟随系统）</translation>
    </message>
    <message>
        <source>Read this file, even if its name looks like a position; - is standard input</source>
        <translation>读取此文件，即使文件名形似局面；- 表示标准输入</translation>
    </message>
    <message>
        <source>What the file holds</source>
        <translation>文件内容的类型</translation>
    </message>
    <message>
        <source>The vertices that carry tokens</source>
        <translation>放有棋子的顶点</translation>
    </message>
    <message>
        <source>The terminals of a Shannon game</source>
        <translation>香农开关游戏的端点</translation>
    </message>
    <message>
        <source>Whether the first row is a header</source>
        <translation>首行是否为表头</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1251 or GB18030</source>
        <translation>文件编码，如 windows-1251 或 GB18030</translation>
    </message>
    <message>
        <source>The winner is unknown.</source>
        <translation>胜负未知。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Graph game</source>
        <translation>有向图游戏</translation>
    </message>
    <message>
        <source>Slide tokens, and see mex label every vertex</source>
        <translation>移动棋子，看 mex 如何标出每个顶点</translation>
    </message>
    <message>
        <source>Draw your own graph</source>
        <translation>自己画图</translation>
    </message>
    <message>
        <source>Two tokens</source>
        <translation>两枚棋子</translation>
    </message>
    <message>
        <source>A cycle, and draws</source>
        <translation>环与平局</translation>
    </message>
    <message>
        <source>A sum of three games</source>
        <translation>组合三个游戏</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>取石子</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>The game of 21</source>
        <translation>21 颗石子</translation>
    </message>
    <message>
        <source>A move that raises a value</source>
        <translation>使SG值增大的走法</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>阶梯Nim</translation>
    </message>
    <message>
        <source>Stones go down, and only odd steps count</source>
        <translation>石子逐级下移，只看奇数台阶</translation>
    </message>
    <message>
        <source>A win off an even step</source>
        <translation>从偶数台阶取胜</translation>
    </message>
    <message>
        <source>Large piles</source>
        <translation>大堆石子</translation>
    </message>
    <message>
        <source>Bridg-it</source>
        <translation>搭桥棋</translation>
    </message>
    <message>
        <source>Claim or cut edges, and watch the graph contract</source>
        <translation>占据或切断边，看图如何收缩</translation>
    </message>
    <message>
        <source>Bridg-it of order 5</source>
        <translation>5 阶搭桥棋</translation>
    </message>
    <message>
        <source>Two paths, yet Cut wins</source>
        <translation>两条路径，切断方仍胜</translation>
    </message>
    <message>
        <source>Shannon game</source>
        <translation>香农开关游戏</translation>
    </message>
    <message>
        <source>An edge cannot join two different graphs.</source>
        <translation>边不能连接两个不同的图。</translation>
    </message>
    <message>
        <source>Select a vertex first.</source>
        <translation>请先选择一个顶点。</translation>
    </message>
    <message>
        <source>Select vertices of one graph only.</source>
        <translation>只能选择同一个图中的顶点。</translation>
    </message>
    <message>
        <source>Heaps and steps are changed in the position bar.</source>
        <translation>堆与台阶请在局面栏中修改。</translation>
    </message>
    <message>
        <source>Click anywhere to add a vertex</source>
        <translation>单击任意位置添加顶点</translation>
    </message>
    <message>
        <source>Then drag from it to draw an edge</source>
        <translation>再从顶点拖动即可画边</translation>
    </message>
    <message>
        <source>There is no room for a vertex here.</source>
        <translation>此处放不下顶点。</translation>
    </message>
    <message>
        <source>Name of the vertex</source>
        <translation>顶点名称</translation>
    </message>
    <message>
        <source>There is no token here.</source>
        <translation>此处没有棋子。</translation>
    </message>
    <message>
        <source>The clipboard holds no graph.</source>
        <translation>剪贴板中没有图。</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>%1 的SG值</translation>
    </message>
    <message>
        <source>No token stands on %1.</source>
        <translation>%1 上没有棋子。</translation>
    </message>
    <message>
        <source>Several tokens can move here. Click one of them first, or drag it.</source>
        <translation>有多枚棋子可以走到这里。请先单击其中一枚，或直接拖动它。</translation>
    </message>
    <message>
        <source>No token has an edge to %1.</source>
        <translation>没有棋子能沿边走到 %1。</translation>
    </message>
    <message>
        <source>Drop the token on a vertex that an edge leads to.</source>
        <translation>请把棋子放到出边所指的顶点上。</translation>
    </message>
    <message>
        <source>mover loses (P)</source>
        <translation>先手必败（P）</translation>
    </message>
    <message>
        <source>mover wins (N)</source>
        <translation>先手必胜（N）</translation>
    </message>
    <message>
        <source>token</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>winning move</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>环</translation>
    </message>
    <message>
        <source>small number: moves left</source>
        <translation>小号数字：剩余步数</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>取 %1 颗</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>take these to win</source>
        <translation>取走这些即必胜</translation>
    </message>
    <message>
        <source>click to type a number</source>
        <translation>单击输入数量</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1 颗</translation>
    </message>
    <message>
        <source>How many to take?</source>
        <translation>取多少颗？</translation>
    </message>
    <message>
        <source>Short joins bottom to top</source>
        <translation>连接方连通上下</translation>
    </message>
    <message>
        <source>Cut joins left to right</source>
        <translation>切断方连通左右</translation>
    </message>
    <message>
        <source>terminal</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Contracted graph</source>
        <translation>收缩后的图</translation>
    </message>
    <message>
        <source>Click an edge to play it.</source>
        <translation>单击一条边即可走棋。</translation>
    </message>
    <message>
        <source>out</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>odd steps, which count</source>
        <translation>决定胜负的奇数台阶</translation>
    </message>
    <message>
        <source>move…</source>
        <translation>下移…</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>下移 %1 颗</translation>
    </message>
    <message>
        <source>How many to move down?</source>
        <translation>下移多少颗？</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>游戏的组合</translation>
    </message>
    <message>
        <source>heap size n</source>
        <translation>堆大小 n</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>玩家 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>玩家 2</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁会赢？</translation>
    </message>
    <message>
        <source>Step on, or guess first</source>
        <translation>看下一步，或先猜一猜</translation>
    </message>
    <message>
        <source>Label the graph to find out</source>
        <translation>标记各顶点，找出答案</translation>
    </message>
    <message>
        <source>The player to move wins</source>
        <translation>先手必胜</translation>
    </message>
    <message>
        <source>The player to move loses</source>
        <translation>先手必败</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>已无路可走</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>无法操作的一方输。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>The value is 0</source>
        <translation>SG值为 0</translation>
    </message>
    <message>
        <source>The value is %1, which is not 0</source>
        <translation>SG值为 %1，不为 0</translation>
    </message>
    <message>
        <source>%1 = 0</source>
        <translation>%1 = 0</translation>
    </message>
    <message>
        <source>%1 = %2, which is not 0</source>
        <translation>%1 = %2，不为 0</translation>
    </message>
    <message>
        <source>A position whose value is not 0 has a move to one whose value is 0. From there the opponent has no such move, and so never makes the last one.</source>
        <translation>SG值不为 0 的局面总能一步走到SG值为 0 的局面。对手从那里无法再走到 0，因此最后一步不会是对手走的。</translation>
    </message>
    <message>
        <source>No move keeps the value at 0, and after any move the opponent can bring it back to 0. The game ends at 0, on this player’s turn.</source>
        <translation>任何走法都无法使SG值保持为 0，而对手总能把它变回 0。游戏结束时SG值为 0，且恰好轮到先手。</translation>
    </message>
    <message>
        <source>The column worth %1 has an odd number of ones. A move can make every column even, and then the opponent faces an xor of 0.</source>
        <translation>权为 %1 的一列有奇数个 1。走一步就能使每列都有偶数个 1，让对手面对异或和为 0 的局面。</translation>
    </message>
    <message>
        <source>Every column has an even number of ones. Any move spoils that, and the opponent can always restore it.</source>
        <translation>每列都有偶数个 1。任何走法都会破坏这一点，而对手总能将其恢复。</translation>
    </message>
    <message>
        <source>This game is a sum: each move is made in just one part. Find the value of each part, and the Sprague-Grundy theorem does the rest.</source>
        <translation>这是若干游戏的组合：每步只在一个子游戏中进行。求出各子游戏的SG值，再用SG定理即可。</translation>
    </message>
    <message>
        <source>Write the values in binary and add each column without carrying. That is their xor, %1, and it is the value of the whole position.</source>
        <translation>把各SG值写成二进制，逐列相加而不进位，得到异或和 %1，这就是整个局面的SG值。</translation>
    </message>
    <message>
        <source>The highest odd column is the one worth %1. Some row must have a one there, and the row of value %2 does.</source>
        <translation>含奇数个 1 的最高列权为 %1。必有某行在该列为 1，SG值为 %2 的那一行正是如此。</translation>
    </message>
    <message>
        <source>Its target is %1 ⊕ %2 = %3. That is less than %1, so a move reaches it, and then the xor is 0.</source>
        <translation>它的目标值是 %1 ⊕ %2 = %3。该值小于 %1，所以一步即可达到，此后异或和为 0。</translation>
    </message>
    <message>
        <source>Any move that changes a row by the same xor wins too, even one that raises its value.</source>
        <translation>只要能把某一行的SG值异或上同一个数，就同样是必胜走法，即使SG值因此增大。</translation>
    </message>
    <message>
        <source>Every column is even. A move changes the value of exactly one row, so it makes some column odd.</source>
        <translation>每列都有偶数个 1。每走一步恰好改变一行的SG值，所以必有某列变成奇数个 1。</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>value %1 → %2</source>
        <translation>SG值 %1 → %2</translation>
    </message>
    <message>
        <source>mex {%1} = %2</source>
        <translation>mex {%1} = %2</translation>
    </message>
    <message>
        <source>The least number missing is %1.</source>
        <translation>未出现的最小自然数是 %1。</translation>
    </message>
    <message>
        <source>Play can go round a cycle, so it is not enough to keep the win: each move must also bring the end nearer. The quickest winning move is listed first.</source>
        <translation>对局可能绕环进行，所以仅保持胜势还不够：每一步还必须更接近终局。最快取胜的走法列在最前。</translation>
    </message>
    <message>
        <source>No move leads to a lost position, but some move leads to another draw. Neither player can force the end without losing.</source>
        <translation>无法走到必败局面，但可以走到另一个平局局面。任何一方若强行结束游戏都会输。</translation>
    </message>
    <message>
        <source>Moves left with best play: %1</source>
        <translation>最优策略下的剩余步数：%1</translation>
    </message>
    <message>
        <source>With best play the game never ends</source>
        <translation>最优策略下游戏永不结束</translation>
    </message>
    <message>
        <source>The position has no part %1.</source>
        <translation>局面中没有第 %1 个子游戏。</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>第 %1 堆</translation>
    </message>
    <message>
        <source>heap %1: %2 → %3</source>
        <translation>第 %1 堆：%2 → %3</translation>
    </message>
    <message>
        <source>heap %1: take %2</source>
        <translation>第 %1 堆：取 %2 颗</translation>
    </message>
    <message>
        <source>A move takes at least 1 stone, and this heap has %1.</source>
        <translation>每步至少取 1 颗石子，而这一堆有 %1 颗。</translation>
    </message>
    <message>
        <source>The rule %1 does not allow taking %2 from a heap of %3.</source>
        <translation>规则 %1 不允许从 %3 颗的堆中取 %2 颗。</translation>
    </message>
    <message>
        <source>In Nim a heap can become any smaller heap. So its options have every value below its size, and the least one missing is the size itself: sg(n) = n.</source>
        <translation>在 Nim 中，一堆石子可以变成任何更小的堆。所以小于堆大小的每个值都在后继中出现，未出现的最小值正是堆大小本身：sg(n) = n。</translation>
    </message>
    <message>
        <source>A move takes from 1 to %1, so the options of a heap have every smaller remainder modulo %2, and never its own. Hence sg(n) = n mod %2.</source>
        <translation>每步取 1 至 %1 颗，所以一堆的后继模 %2 的余数涵盖所有更小的余数，却不含它自身的余数。因此 sg(n) = n mod %2。</translation>
    </message>
    <message>
        <source>Tabulate %1 upward from the empty heap. The value of each heap is the least number that none of its options has.</source>
        <translation>从空堆起，由小到大为 %1 打表。每堆的SG值是其后继的SG值中未出现的最小自然数。</translation>
    </message>
    <message>
        <source>Heap %1 holds %2, so its value is %2.</source>
        <translation>第 %1 堆有 %2 颗，所以SG值为 %2。</translation>
    </message>
    <message>
        <source>Heap %1 holds %2, so its value is %3 = %4.</source>
        <translation>第 %1 堆有 %2 颗，所以SG值为 %3 = %4。</translation>
    </message>
    <message>
        <source>Heap %1 holds %2. By the period it has the same value as a heap of %3, which is %4.</source>
        <translation>第 %1 堆有 %2 颗。由周期性，其SG值与 %3 颗的堆相同，即 %4。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>台阶 %1</translation>
    </message>
    <message>
        <source>move %1 from step %2</source>
        <translation>从台阶 %2 下移 %1 颗</translation>
    </message>
    <message>
        <source>A move brings stones from one step to the step just below it.</source>
        <translation>每步只能把石子从一级台阶移到紧邻的下一级。</translation>
    </message>
    <message>
        <source>A move brings any number of stones from one step to the step below. Stones that come off step 1 leave the game.</source>
        <translation>每步把一级台阶上的任意多颗石子移到下一级。从台阶 1 移下的石子退出游戏。</translation>
    </message>
    <message>
        <source>The even steps do not count. If the loser moves stones off an even step, the winner passes the same stones on at once, and the odd steps are as they were.</source>
        <translation>偶数台阶不影响胜负。若必败方从偶数台阶移下石子，必胜方立即把这些石子再下移一级，奇数台阶便恢复原状。</translation>
    </message>
    <message>
        <source>Moving stones off an odd step is like taking them from a heap. So the odd steps play Nim, and the value is their xor.</source>
        <translation>从奇数台阶移下石子，相当于从一堆中取走石子。所以各奇数台阶构成 Nim 游戏，SG值就是其石子数的异或和。</translation>
    </message>
    <message>
        <source>Only the odd steps count: stones that come off an even step can be passed on at once.</source>
        <translation>只需看奇数台阶：从偶数台阶移下的石子可以立即再下移一级。</translation>
    </message>
    <message>
        <source>token on %1</source>
        <translation>%1 上的棋子</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No edge leads from %1 to %2.</source>
        <translation>没有从 %1 到 %2 的边。</translation>
    </message>
    <message>
        <source>A token must move to a vertex of the graph.</source>
        <translation>棋子必须走到图的某个顶点上。</translation>
    </message>
    <message>
        <source>mex</source>
        <translation>mex</translation>
    </message>
    <message>
        <source>Win / lose</source>
        <translation>胜负</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>The value of a vertex is the mex of its successors’ values: the least of 0, 1, 2, … that is missing among them. So work backward from the dead ends.</source>
        <translation>顶点的SG值是其后继SG值的 mex，即 0、1、2、…中未出现的最小者。所以要从终局倒推。</translation>
    </message>
    <message>
        <source>There is no move from %1. With no successors even 0 is missing, so its value is 0.</source>
        <translation>从 %1 无路可走。没有后继，连 0 也未出现，所以SG值为 0。</translation>
    </message>
    <message>
        <source>From %1 you can move to %2, with the values %3.</source>
        <translation>从 %1 可以走到 %2，对应的SG值为 %3。</translation>
    </message>
    <message>
        <source>%1: mex {%2} = %3</source>
        <translation>%1：mex {%2} = %3</translation>
    </message>
    <message>
        <source>The graph has a cycle: %1. A vertex that can reach a cycle has no value, and is labelled only as a win, a loss or a draw.</source>
        <translation>图中有环：%1。能走到环上的顶点没有SG值，只标记为必胜、必败或平局。</translation>
    </message>
    <message>
        <source>%1 can reach a cycle, so it has no Sprague-Grundy value.</source>
        <translation>从 %1 能走到环上，所以它没有SG值。</translation>
    </message>
    <message>
        <source>Mark a vertex P if the player to move from it loses, and N if that player wins. Work backward from the dead ends.</source>
        <translation>从某顶点出发，若先手必败则标为 P，若先手必胜则标为 N。从终局倒推。</translation>
    </message>
    <message>
        <source>There is no move from %1, so the player to move loses: it is P.</source>
        <translation>从 %1 无路可走，先手必败，所以它是 P。</translation>
    </message>
    <message>
        <source>From %1 you can move to %2, which is P. So %1 is N. Moves left with best play: %3.</source>
        <translation>从 %1 可以走到 P 点 %2，所以 %1 是 N。最优策略下的剩余步数：%3。</translation>
    </message>
    <message>
        <source>Every move from %1 leads to an N: %2. So %1 is P. Moves left with best play: %3.</source>
        <translation>从 %1 只能走到 N 点：%2。所以 %1 是 P。最优策略下的剩余步数：%3。</translation>
    </message>
    <message>
        <source>No move from %1 leads to a P, but the move to %2 avoids losing. So %1 is a draw.</source>
        <translation>从 %1 走不到 P 点，但走到 %2 可以不败。所以 %1 是平局。</translation>
    </message>
    <message>
        <source>No other vertex can be labelled. From each of them a player can always move to another such vertex, so they are draws.</source>
        <translation>其余顶点都无法标记。从其中任何一个出发，总能再走到这样的顶点，所以它们都是平局。</translation>
    </message>
    <message>
        <source>Part 1: split the vertices into P, drawn filled, and N, drawn hollow. The claim is that the player to move loses at P and wins at N.</source>
        <translation>第一部分：把顶点分为 P（实心）与 N（空心）两类。要证明先手在 P 点必败，在 N 点必胜。</translation>
    </message>
    <message>
        <source>Part 1: split the vertices into P, drawn filled, N, drawn hollow, and draws, half filled. The claim is that the player to move loses at P and wins at N.</source>
        <translation>第一部分：把顶点分为 P（实心）、N（空心）与平局（半实心）三类。要证明先手在 P 点必败，在 N 点必胜。</translation>
    </message>
    <message>
        <source>Part 2: every N has a move to a P that is nearer the end. One such move is shown for each.</source>
        <translation>第二部分：每个 N 点都能走到一个更接近终局的 P 点。图中为每个 N 点标出了一种这样的走法。</translation>
    </message>
    <message>
        <source>%1 is N, and it has a move to %2, which is P.</source>
        <translation>%1 是 N，它能走到 P 点 %2。</translation>
    </message>
    <message>
        <source>Part 3: no P has a move to a P. All their moves are shown, and each ends at an N nearer the end.</source>
        <translation>第三部分：P 点都走不到 P 点。图中标出了它们的全部走法，每一种都通向更接近终局的 N 点。</translation>
    </message>
    <message>
        <source>%1 is P, and all its moves end at an N: %2.</source>
        <translation>%1 是 P，它只能走到 N 点：%2。</translation>
    </message>
    <message>
        <source>%1 is P, and it has no move at all.</source>
        <translation>%1 是 P，它已无路可走。</translation>
    </message>
    <message>
        <source>A draw has no move to a P, so its player cannot force a win. It has a move to another draw, so that player need never lose.</source>
        <translation>平局点走不到 P 点，所以先手无法确保获胜；但它能走到另一个平局点，所以先手总能不败。</translation>
    </message>
    <message>
        <source>So from an N a player can hand the opponent a P, and must be handed an N back. That player always has a move and the end keeps coming nearer, so the opponent is the one left without a move.</source>
        <translation>因此，处在 N 点的一方可以把 P 点留给对手，而对手只能还回一个 N 点。这一方始终有路可走，终局又不断逼近，所以最后无路可走的必是对手。</translation>
    </message>
    <message>
        <source>Click a vertex to label it. Start at the dead ends and work backward. Each label is checked at once.</source>
        <translation>单击顶点进行标记。从终局开始倒推。每个标记都会立即得到检查。</translation>
    </message>
    <message>
        <source>Right so far. Vertices left to label: %1.</source>
        <translation>目前全部正确。尚待标记的顶点数：%1。</translation>
    </message>
    <message>
        <source>Every label is right.</source>
        <translation>所有标记都正确。</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. It has no move, so it is P and its value is 0.</source>
        <translation>%1 的标记有误。它无路可走，所以是 P，SG值为 0。</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. The edge %1 → %2 leads to a P, so the player to move wins.</source>
        <translation>%1 的标记有误。边 %1 → %2 通向 P 点，所以先手必胜。</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. Every edge from it leads to an N, so the player to move loses.</source>
        <translation>%1 的标记有误。它的每条出边都通向 N 点，所以先手必败。</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. No edge from it leads to a P, and the edge %1 → %2 keeps the game going for ever.</source>
        <translation>%1 的标记有误。它没有通向 P 点的出边，而边 %1 → %2 能让游戏永远进行下去。</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. The edge %1 → %2 leads to the value %3, so %3 is not missing.</source>
        <translation>%1 的标记有误。边 %1 → %2 通向SG值为 %3 的顶点，所以 %3 已经出现。</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. For its value to be %2, some edge from it would have to lead to the value %3, and none does.</source>
        <translation>%1 的标记有误。若其SG值为 %2，就应有一条出边通向SG值为 %3 的顶点，但这样的边并不存在。</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. By the edge %1 → %2 it can reach a cycle, so it has no value. Label it as a win, a loss or a draw.</source>
        <translation>%1 的标记有误。它经边 %1 → %2 能走到环上，所以没有SG值。请标为必胜、必败或平局。</translation>
    </message>
    <message>
        <source>The search was stopped after %1 s, so the answer is unknown.</source>
        <translation>搜索在 %1 秒后中止，结果未知。</translation>
    </message>
    <message>
        <source>The work was stopped, so the answer is unknown.</source>
        <translation>计算已中止，结果未知。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成。</translation>
    </message>
    <message>
        <source>The graph passes the limit of %1 vertices.</source>
        <translation>图的顶点数超过上限 %1。</translation>
    </message>
    <message>
        <source>The graph passes the limit of %1 edges.</source>
        <translation>图的边数超过上限 %1。</translation>
    </message>
    <message>
        <source>The position passes the limit of %1 parts.</source>
        <translation>局面的子游戏数超过上限 %1。</translation>
    </message>
    <message>
        <source>This needs a table past the limit of %1 values. Try a smaller heap.</source>
        <translation>所需的表超过 %1 项的上限。请尝试更小的堆。</translation>
    </message>
    <message>
        <source>The search passes the limit of %1 positions. Try fewer tokens or smaller parts.</source>
        <translation>搜索的局面数超过上限 %1。请减少棋子或缩小子游戏。</translation>
    </message>
    <message>
        <source>The search passes the limit of %1 stored moves and numbers. Try fewer tokens or smaller parts.</source>
        <translation>搜索中存储的走法与数值超过 %1 个的上限。请减少棋子或缩小子游戏。</translation>
    </message>
    <message>
        <source>There are more winning moves than the limit of %1 that can be listed. Ask for fewer.</source>
        <translation>必胜走法超过了可列出的上限 %1 种。请减少要列出的数量。</translation>
    </message>
    <message>
        <source>The nesting passes the limit of %1 levels.</source>
        <translation>嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>This graph is too large to draw (vertices: %1, edges: %2). The limits are %3 vertices and %4 edges.</source>
        <translation>图太大，无法绘制（顶点：%1，边：%2）。上限为 %3 个顶点、%4 条边。</translation>
    </message>
    <message>
        <source>This position has too many heaps, steps and tokens to draw: %1. The limit is %2.</source>
        <translation>局面中的堆、台阶与棋子太多，无法绘制：共 %1 个，上限为 %2。</translation>
    </message>
    <message>
        <source>Expected “%1” but found “%2”.</source>
        <translation>此处应为“%1”，实际为“%2”。</translation>
    </message>
    <message>
        <source>Expected “%1” but the text ends here.</source>
        <translation>此处应为“%1”，但文本已结束。</translation>
    </message>
    <message>
        <source>Expected a number but found “%1”.</source>
        <translation>此处应为数字，实际为“%1”。</translation>
    </message>
    <message>
        <source>Expected a number but the text ends here.</source>
        <translation>此处应为数字，但文本已结束。</translation>
    </message>
    <message>
        <source>A number cannot be negative here. Use 0 or more.</source>
        <translation>此处不能为负数。请使用不小于 0 的数。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>“%1” is too large. The most is %2.</source>
        <translation>“%1”太大。最大为 %2。</translation>
    </message>
    <message>
        <source>Expected a number, a letter or a bracket but found “%1”.</source>
        <translation>此处应为数字、字母或括号，实际为“%1”。</translation>
    </message>
    <message>
        <source>The expression ends too soon. It needs a value here.</source>
        <translation>表达式不完整，此处缺少一个值。</translation>
    </message>
    <message>
        <source>This “if” needs an “else”, as in “x if c else y”.</source>
        <translation>此“if”缺少“else”，应写成“x if c else y”的形式。</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The letters are %2, and the functions are min, max, abs, gcd and popcount.</source>
        <translation>“%1”在此处没有意义。可用的字母有 %2，可用的函数有 min、max、abs、gcd 与 popcount。</translation>
    </message>
    <message>
        <source>%1 takes one argument.</source>
        <translation>%1 需要一个参数。</translation>
    </message>
    <message>
        <source>%1 takes two or more arguments.</source>
        <translation>%1 需要两个或更多参数。</translation>
    </message>
    <message>
        <source>Write “==” to test for equality.</source>
        <translation>判断相等请用“==”。</translation>
    </message>
    <message>
        <source>“%1^%2” could be a power or an xor. Write “%1**%2” or “%1 xor %2”.</source>
        <translation>“%1^%2”既可能是乘方，也可能是异或。请写成“%1**%2”或“%1 xor %2”。</translation>
    </message>
    <message>
        <source>In an expression “%1^…” is an xor. For a power, write “%1**…”.</source>
        <translation>表达式中的“%1^…”表示异或。乘方请写成“%1**…”。</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits, where %2.</source>
        <translation>当 %2 时，%1 超出 64 位的范围。</translation>
    </message>
    <message>
        <source>%1 divides by zero, where %2.</source>
        <translation>当 %2 时，%1 的除数为零。</translation>
    </message>
    <message>
        <source>%1 has a negative exponent or shift, where %2.</source>
        <translation>当 %2 时，%1 的指数或移位数为负。</translation>
    </message>
    <message>
        <source>Expected a position, such as “nim 3 4 5”.</source>
        <translation>此处应为局面，如“nim 3 4 5”。</translation>
    </message>
    <message>
        <source>“%1” is not a known game. A position starts with one of: %2.</source>
        <translation>“%1”不是已知的游戏。局面应以下列之一开头：%2。</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>“%1”不应出现在此处。</translation>
    </message>
    <message>
        <source>Expected the stones on at least one step, as in “stairs 2 1 3”.</source>
        <translation>请给出至少一级台阶上的石子数，如“stairs 2 1 3”。</translation>
    </message>
    <message>
        <source>A staircase holds at most 10^18 stones in all.</source>
        <translation>阶梯上的石子总数至多为 10^18。</translation>
    </message>
    <message>
        <source>“%1” could be one number or several. Write “%2” or “%3”.</source>
        <translation>“%1”既可能是一个数，也可能是多个数。请写成“%2”或“%3”。</translation>
    </message>
    <message>
        <source>“%1” was read as several numbers.</source>
        <translation>“%1”已按多个数读取。</translation>
    </message>
    <message>
        <source>A move must take at least 1 stone.</source>
        <translation>每步至少要取 1 颗石子。</translation>
    </message>
    <message>
        <source>The range %1..%2 is empty. Write the smaller number first.</source>
        <translation>范围 %1..%2 为空。请把较小的数写在前面。</translation>
    </message>
    <message>
        <source>“%1” is not a known set. Use numbers, a condition after “if”, or one of: %2.</source>
        <translation>“%1”不是已知的集合。请使用数字、“if”加条件，或下列之一：%2。</translation>
    </message>
    <message>
        <source>The graph has no vertex named “%1”. Letter case matters in names.</source>
        <translation>图中没有名为“%1”的顶点。名称区分大小写。</translation>
    </message>
    <message>
        <source>The token was put on “%1”.</source>
        <translation>棋子已放在“%1”上。</translation>
    </message>
    <message>
        <source>Expected the names of two terminals after the braces.</source>
        <translation>花括号后应为两个端点的名称。</translation>
    </message>
    <message>
        <source>The two terminals must be different vertices.</source>
        <translation>两个端点必须是不同的顶点。</translation>
    </message>
    <message>
        <source>The order of Bridg-it must be at least 1.</source>
        <translation>搭桥棋的阶数至少为 1。</translation>
    </message>
    <message>
        <source>Edge %1 is listed twice.</source>
        <translation>边 %1 列出了两次。</translation>
    </message>
    <message>
        <source>Expected “short” or “cut”.</source>
        <translation>此处应为“short”或“cut”。</translation>
    </message>
    <message>
        <source>A Shannon game cannot be part of a sum.</source>
        <translation>香农开关游戏不能与其他游戏组合。</translation>
    </message>
    <message>
        <source>Expected a name but found “%1”. A name with signs in it needs quotation marks.</source>
        <translation>此处应为名称，实际为“%1”。含符号的名称需要加引号。</translation>
    </message>
    <message>
        <source>The text ends before the graph does. A name, “]” or “}” is missing.</source>
        <translation>图尚未写完，文本就已结束。缺少名称、“]”或“}”。</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>此引号未闭合。</translation>
    </message>
    <message>
        <source>This comment is never closed. It needs “*/”.</source>
        <translation>此注释未闭合，缺少“*/”。</translation>
    </message>
    <message>
        <source>This “&lt;” is never closed.</source>
        <translation>此“&lt;”未闭合。</translation>
    </message>
    <message>
        <source>“%1” belongs to the other kind of graph. Edges here are written with “%2”.</source>
        <translation>“%1”用于另一类图。此处的边应写作“%2”。</translation>
    </message>
    <message>
        <source>A name such as “%1” that starts like a number needs quotation marks.</source>
        <translation>像“%1”这样以数字形式开头的名称需要加引号。</translation>
    </message>
    <message>
        <source>“%1” is a keyword of DOT. As a name it needs quotation marks.</source>
        <translation>“%1”是 DOT 的关键字，用作名称时需要加引号。</translation>
    </message>
    <message>
        <source>“%1” stands after the end of the graph.</source>
        <translation>图结束后还有多余的“%1”。</translation>
    </message>
    <message>
        <source>Repeated edges were merged, as “strict” or “key” asks: %1.</source>
        <translation>已按“strict”或“key”的要求合并重边：%1。</translation>
    </message>
    <message>
        <source>On line %1 a comma joins vertices into a group, as DOT says. To end an edge, use a semicolon.</source>
        <translation>按 DOT 的规定，第 %1 行的逗号把多个顶点并为一组。要结束一条边，请用分号。</translation>
    </message>
    <message>
        <source>There is no position or graph in it.</source>
        <translation>其中没有局面或图。</translation>
    </message>
    <message>
        <source>A second position starts here. Keep one to a file, or use “solve --batch”.</source>
        <translation>此处出现了第二个局面。每个文件请只放一个，或使用“solve --batch”。</translation>
    </message>
    <message>
        <source>An option does not fit this input: --tokens is for a directed graph, --terminals is for a Shannon graph, and a line of notation takes none.</source>
        <translation>有选项不适用于此输入：--tokens 用于有向图，--terminals 用于香农开关游戏的图，单行记法则不接受这些选项。</translation>
    </message>
    <message>
        <source>This is not a list of heaps.</source>
        <translation>这不是石子堆列表。</translation>
    </message>
    <message>
        <source>Read as a list of heaps.</source>
        <translation>已按石子堆列表读取。</translation>
    </message>
    <message>
        <source>Read as a directed graph.</source>
        <translation>已按有向图读取。</translation>
    </message>
    <message>
        <source>Read as a Shannon game.</source>
        <translation>已按香农开关游戏读取。</translation>
    </message>
    <message>
        <source>The first number, %1, was taken as the count of heaps.</source>
        <translation>第一个数 %1 已视为堆数。</translation>
    </message>
    <message>
        <source>The count here is %1, but the heaps under it number %2. Correct it, or use “--header no” if it is a heap.</source>
        <translation>此处的堆数为 %1，但下面有 %2 堆。请更正；若它本身也是一堆，请使用“--header no”。</translation>
    </message>
    <message>
        <source>Line %1 was taken as a header.</source>
        <translation>第 %1 行已视为表头。</translation>
    </message>
    <message>
        <source>The first line was taken as a header (vertices: %1, edges: %2, numbered from %3).</source>
        <translation>首行已视为表头（顶点：%1，边：%2，从 %3 开始编号）。</translation>
    </message>
    <message>
        <source>Line %1 was taken as an edge, because the rows under it do not fit it as a header.</source>
        <translation>第 %1 行已视为一条边，因为若作为表头，它与下面各行不符。</translation>
    </message>
    <message>
        <source>Line %1 was passed over as a title, a comment or a repeated header.</source>
        <translation>第 %1 行已视为标题、注释或重复的表头而跳过。</translation>
    </message>
    <message>
        <source>Lines %1 were passed over as titles, comments or repeated headers.</source>
        <translation>第 %1 行均已视为标题、注释或重复的表头而跳过。</translation>
    </message>
    <message>
        <source>Columns besides the two ends of each edge were passed over.</source>
        <translation>除每条边的两端外，其余各列已忽略。</translation>
    </message>
    <message>
        <source>“%1” could be one name or several. Write it like the other rows, or in quotation marks if it is one vertex.</source>
        <translation>“%1”既可能是一个名称，也可能是多个。请按其他行的格式书写；若是一个顶点，请加引号。</translation>
    </message>
    <message>
        <source>This edge has no start.</source>
        <translation>这条边缺少起点。</translation>
    </message>
    <message>
        <source>This edge has no end.</source>
        <translation>这条边缺少终点。</translation>
    </message>
    <message>
        <source>Text follows the closing quotation mark of this name. Inside a name, write the mark twice.</source>
        <translation>此名称的右引号后还有文本。名称内部的引号请连写两次。</translation>
    </message>
    <message>
        <source>The terminals are “%1” and “%2”.</source>
        <translation>端点为“%1”与“%2”。</translation>
    </message>
    <message>
        <source>The graph has no vertices named s and t. Name its terminals, as in “--terminals u,v”.</source>
        <translation>图中没有名为 s 与 t 的顶点。请指定端点，如“--terminals u,v”。</translation>
    </message>
    <message>
        <source>--terminals takes two different vertices, as in “--terminals u,v”.</source>
        <translation>--terminals 需要两个不同的顶点，如“--terminals u,v”。</translation>
    </message>
    <message>
        <source>This is not graph6: its length does not fit its count of vertices, or it has a character outside “?” to “~”.</source>
        <translation>这不是 graph6 格式：长度与顶点数不符，或含有“?”到“~”范围以外的字符。</translation>
    </message>
    <message>
        <source>A second graph starts here. Keep one graph to a file.</source>
        <translation>此处出现了第二个图。每个文件请只放一个图。</translation>
    </message>
    <message>
        <source>Another vertex is already named “%1”.</source>
        <translation>已有顶点名为“%1”。</translation>
    </message>
    <message>
        <source>A vertex needs a name.</source>
        <translation>顶点必须有名称。</translation>
    </message>
    <message>
        <source>A terminal cannot be deleted. Make another vertex the terminal first.</source>
        <translation>不能删除端点。请先把另一个顶点设为端点。</translation>
    </message>
    <message>
        <source>Only an impartial game has a state graph.</source>
        <translation>只有公平游戏才有状态图。</translation>
    </message>
    <message>
        <source>The state graph is too large to draw (vertices: %1, edges: %2). The limits are %3 vertices and %4 edges.</source>
        <translation>状态图太大，无法绘制（顶点：%1，边：%2）。上限为 %3 个顶点、%4 条边。</translation>
    </message>
    <message>
        <source>The state graph is too large to draw even when merged (before merging, vertices: %1, edges: %2). The limits are %3 vertices and %4 edges.</source>
        <translation>状态图即使合并后也太大，无法绘制（合并前顶点：%1，边：%2）。上限为 %3 个顶点、%4 条边。</translation>
    </message>
    <message>
        <source>The state graph is too large to draw, or even to count quickly. The limits are %1 vertices and %2 edges.</source>
        <translation>状态图太大，无法绘制，甚至无法快速统计其规模。上限为 %1 个顶点、%2 条边。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>There is no file “%1”, and that is not a position either. A position looks like “nim 3 4 5”.</source>
        <translation>文件“%1”不存在，它也不是局面。局面形如“nim 3 4 5”。</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1”是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The input passes the limit of %1 MiB.</source>
        <translation>输入超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as CSV, DOT or GraphML.</source>
        <translation>这不是文本文件。请另存为 CSV、DOT 或 GraphML。</translation>
    </message>
    <message>
        <source>The text is not valid %1 here. Name its encoding, as in “--encoding windows-1251” or “--encoding GB18030”.</source>
        <translation>此处的文本不是有效的 %1。请指定编码，如“--encoding windows-1251”或“--encoding GB18030”。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Try UTF-8, UTF-16, windows-1251 or GB18030.</source>
        <translation>“%1”不是已知的编码。请尝试 UTF-8、UTF-16、windows-1251 或 GB18030。</translation>
    </message>
    <message>
        <source>The text was read as %1.</source>
        <translation>文本已按 %1 编码读取。</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>XML 格式有误：%1</translation>
    </message>
    <message>
        <source>This XML is not GraphML with a graph in it.</source>
        <translation>此 XML 不是含有图的 GraphML。</translation>
    </message>
    <message>
        <source>This &lt;%1&gt; has no “%2”.</source>
        <translation>此 &lt;%1&gt; 缺少“%2”。</translation>
    </message>
    <message>
        <source>A second node has the id “%1”.</source>
        <translation>有另一个顶点也使用了 id“%1”。</translation>
    </message>
    <message>
        <source>An edge ends at “%1”, which no node declares. It was added as a vertex.</source>
        <translation>有一条边连到“%1”，但文件中没有声明它。已将其添加为顶点。</translation>
    </message>
    <message>
        <source>A hyperedge cannot be a move. Use edges with two ends.</source>
        <translation>超边不能作为走法。请使用只有两端的边。</translation>
    </message>
    <message>
        <source>Give a position or a file, as in: nimbridge %1 nim 3 4 5</source>
        <translation>请给出局面或文件，如：nimbridge %1 nim 3 4 5</translation>
    </message>
    <message>
        <source>--batch reads its positions from standard input, and takes no position, file or reading option.</source>
        <translation>--batch 从标准输入读取局面，不接受局面、文件或读取选项。</translation>
    </message>
    <message>
        <source>Give one position or one file.</source>
        <translation>请只给出一个局面或一个文件。</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for %1, which takes %3.</source>
        <translation>“%2”不是 %1 的有效值。可用的值：%3。</translation>
    </message>
    <message>
        <source>“%1” is not an option here. See “nimbridge --help”.</source>
        <translation>此处没有“%1”选项。请参阅“nimbridge --help”。</translation>
    </message>
    <message>
        <source>An option lacks its value, or is given twice: %1</source>
        <translation>选项缺少值或重复给出：%1</translation>
    </message>
    <message>
        <source>Name the file to write, as in “-o figure.svg”.</source>
        <translation>请指定输出文件，如“-o figure.svg”。</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>连接方</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切断方</translation>
    </message>
    <message>
        <source>Short claims edge %1</source>
        <translation>连接方占据边 %1</translation>
    </message>
    <message>
        <source>Cut deletes edge %1</source>
        <translation>切断方删除边 %1</translation>
    </message>
    <message>
        <source>There is no edge %1. The edges are numbered from 1 to %2.</source>
        <translation>边 %1 不存在。边的编号为 1 到 %2。</translation>
    </message>
    <message>
        <source>Short has already claimed edge %1.</source>
        <translation>连接方已占据边 %1。</translation>
    </message>
    <message>
        <source>Cut has already deleted edge %1.</source>
        <translation>切断方已删除边 %1。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已结束。</translation>
    </message>
    <message>
        <source>On its own turn Short claims one edge, and Cut deletes one.</source>
        <translation>轮到连接方时占据一条边，轮到切断方时删除一条边。</translation>
    </message>
    <message>
        <source>Short wins</source>
        <translation>连接方必胜</translation>
    </message>
    <message>
        <source>Cut wins</source>
        <translation>切断方必胜</translation>
    </message>
    <message>
        <source>Short has won</source>
        <translation>连接方获胜</translation>
    </message>
    <message>
        <source>Cut has won</source>
        <translation>切断方获胜</translation>
    </message>
    <message>
        <source>The terminals are joined</source>
        <translation>两端点已连通</translation>
    </message>
    <message>
        <source>The terminals are separated</source>
        <translation>两端点已被隔开</translation>
    </message>
    <message>
        <source>The claimed edges hold a path from one terminal to the other, and Cut cannot delete them.</source>
        <translation>已占据的边中含有一条连接两端点的路径，而切断方无法删除这些边。</translation>
    </message>
    <message>
        <source>Every path from one terminal to the other has lost an edge.</source>
        <translation>两端点间的每条路径都已有边被删除。</translation>
    </message>
    <message>
        <source>Whichever side moves next</source>
        <translation>无论哪一方先走</translation>
    </message>
    <message>
        <source>Whoever moves wins, and it is Short’s turn</source>
        <translation>先手必胜，现在轮到连接方</translation>
    </message>
    <message>
        <source>Whoever moves wins, and it is Cut’s turn</source>
        <translation>先手必胜，现在轮到切断方</translation>
    </message>
    <message>
        <source>Two trees</source>
        <translation>两棵树</translation>
    </message>
    <message>
        <source>Short claims edges to join %1 to %2. Cut deletes edges to keep them apart. One of the two must succeed.</source>
        <translation>连接方占据边，力图连通 %1 与 %2；切断方删除边，力图隔开它们。双方必有一方成功。</translation>
    </message>
    <message>
        <source>A claimed edge can never be cut, so contract it: its ends become one vertex. Drop deleted edges, loops and all that the terminals cannot reach. Vertices left: %1. Edges left: %2.</source>
        <translation>已占据的边不会再被切断，因此可将其收缩，把两端并为一个顶点。再去掉已删除的边、自环以及从端点无法到达的部分。还剩 %1 个顶点、%2 条边。</translation>
    </message>
    <message>
        <source>Pack as many edges as possible into two forests that share none. Edges that fit: %1 of %2.</source>
        <translation>把尽可能多的边放入两个没有公共边的森林。%2 条边中可放入 %1 条。</translation>
    </message>
    <message>
        <source>Try to add a virtual edge between the terminals. It fits in neither forest, however edges are exchanged. So two trees already join the terminals, and Short wins even moving second.</source>
        <translation>尝试在两端点间添加一条虚边。无论怎样交换边，两个森林都容不下它。可见已有两棵树连通两端点，连接方即使后手也必胜。</translation>
    </message>
    <message>
        <source>Try to add virtual edges between the terminals. One fits and a second does not. The graph is one edge short of two trees, so whoever moves first wins.</source>
        <translation>尝试在两端点间添加虚边。第一条能放入，第二条不能。此图只差一条边就能组成两棵树，所以先手必胜。</translation>
    </message>
    <message>
        <source>Try to add virtual edges between the terminals. Two fit, one in each forest. The graph is two edges short of two trees, so Cut wins even moving second.</source>
        <translation>尝试在两端点间添加虚边。能放入两条，每个森林各一条。此图还差两条边才能组成两棵树，所以切断方即使后手也必胜。</translation>
    </message>
    <message>
        <source>Short keeps two trees on the same vertices. Tree A has the edges %1.</source>
        <translation>连接方在同一组顶点上维持两棵树。树 A 的边为 %1。</translation>
    </message>
    <message>
        <source>Tree B has the edges %1. It shares none with A, so one deletion can harm only one of the two.</source>
        <translation>树 B 的边为 %1。它与 A 没有公共边，所以删除一条边只能破坏其中一棵。</translation>
    </message>
    <message>
        <source>Cut keeps two sets of edges and concedes all others. Set A has the edges %1.</source>
        <translation>切断方守住两个边集，其余的边全部让出。集合 A 的边为 %1。</translation>
    </message>
    <message>
        <source>Set B has the edges %1. While neither set holds a cycle or a path between the terminals, no single claim can join them.</source>
        <translation>集合 B 的边为 %1。只要两个集合都不含环或两端点间的路径，占据任何一条边都无法连通两端点。</translation>
    </message>
    <message>
        <source>Trees A and B share no edge, and each joins the same vertices, with both terminals among them. Whenever Cut splits one tree, Short mends it with an edge of the other.</source>
        <translation>树 A 与树 B 没有公共边，各自连通同一组顶点，两个端点都在其中。每当切断方切断一棵树，连接方就用另一棵树的边修补它。</translation>
    </message>
    <message>
        <source>Tree A is in two halves, and tree B joins them. Claim an edge of B that does (%1). Once it is contracted, both are whole trees.</source>
        <translation>树 A 已断成两半，而树 B 连接着这两半。占据 B 中连接两半的一条边（%1）。将其收缩后，两者又都是完整的树。</translation>
    </message>
    <message>
        <source>Tree B is in two halves, and tree A joins them. Claim an edge of A that does (%1). Once it is contracted, both are whole trees.</source>
        <translation>树 B 已断成两半，而树 A 连接着这两半。占据 A 中连接两半的一条边（%1）。将其收缩后，两者又都是完整的树。</translation>
    </message>
    <message>
        <source>Even if Short had every other edge, neither set A nor set B would hold a cycle or a path between the terminals. Whenever a claim makes one, Cut deletes an edge of it.</source>
        <translation>即使连接方占据了其余所有边，集合 A 与 B 也都不含环或两端点间的路径。每当连接方占据一条边而形成这样的环或路径，切断方就删除其中一条边。</translation>
    </message>
    <message>
        <source>If Short had every edge outside the two sets, set A would hold one cycle or one path between the terminals. Delete an edge of it (%1), and neither set holds any.</source>
        <translation>假如连接方占据了两个集合以外的所有边，集合 A 就会含有一个环或一条两端点间的路径。删除其中一条边（%1），两个集合便都不再含有这样的环或路径。</translation>
    </message>
    <message>
        <source>If Short had every edge outside the two sets, set B would hold one cycle or one path between the terminals. Delete an edge of it (%1), and neither set holds any.</source>
        <translation>假如连接方占据了两个集合以外的所有边，集合 B 就会含有一个环或一条两端点间的路径。删除其中一条边（%1），两个集合便都不再含有这样的环或路径。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>List the values of a family, and their period</source>
        <translation>列出一族局面的SG值及其周期</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>输出 CSV</translation>
    </message>
    <message>
        <source>The least value of each letter (0)</source>
        <translation>每个字母的最小取值（默认 0）</translation>
    </message>
    <message>
        <source>Test a guess about a family</source>
        <translation>检验关于一族局面的猜想</translation>
    </message>
    <message>
        <source>A formula for the value</source>
        <translation>SG值的公式</translation>
    </message>
    <message>
        <source>A condition under which the player to move loses</source>
        <translation>先手必败的条件</translation>
    </message>
    <message>
        <source>The greatest value of each letter</source>
        <translation>每个字母的最大取值</translation>
    </message>
    <message>
        <source>Moore’s Nim</source>
        <translation>Moore Nim</translation>
    </message>
    <message>
        <source>Coins on a strip</source>
        <translation>纸带上的硬币</translation>
    </message>
    <message>
        <source>Wythoff’s queen</source>
        <translation>威佐夫皇后</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格图</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Complete graph</source>
        <translation>完全图</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>Random graph</source>
        <translation>随机图</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>必胜方</translation>
    </message>
    <message>
        <source>Whoever moves first</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>One edge: whoever moves wins</source>
        <translation>一条边：先手必胜</translation>
    </message>
    <message>
        <source>A double edge: Short wins</source>
        <translation>二重边：连接方必胜</translation>
    </message>
    <message>
        <source>Three paths, yet Cut wins</source>
        <translation>三条路径，切断方仍胜</translation>
    </message>
    <message>
        <source>The Wheatstone bridge: every opening wins</source>
        <translation>惠斯通电桥：首步任选都赢</translation>
    </message>
    <message>
        <source>K4: two trees use every edge</source>
        <translation>K4：两棵树用尽所有边</translation>
    </message>
    <message>
        <source>Trees that leave vertices out</source>
        <translation>树不必包含所有顶点</translation>
    </message>
    <message>
        <source>One winning move for Short, three for Cut</source>
        <translation>必胜走法：连接方一种，切断方三种</translation>
    </message>
    <message>
        <source>A triple edge is no better than a double</source>
        <translation>三重边不比二重边强</translation>
    </message>
    <message>
        <source>Many edges, all in the wrong place</source>
        <translation>边虽多，却都不在要害</translation>
    </message>
    <message>
        <source>A loop and a dead end</source>
        <translation>自环与死路</translation>
    </message>
    <message>
        <source>Already separated</source>
        <translation>端点已被隔开</translation>
    </message>
    <message>
        <source>K5: not planar, and Short wins</source>
        <translation>K5：非平面图，连接方必胜</translation>
    </message>
    <message>
        <source>K3,3 with adjacent terminals</source>
        <translation>K3,3：端点相邻</translation>
    </message>
    <message>
        <source>K3,3 with terminals on one side</source>
        <translation>K3,3：端点同侧</translation>
    </message>
    <message>
        <source>The Wagner graph: Cut wins with no dual</source>
        <translation>瓦格纳图：无对偶图，切断方必胜</translation>
    </message>
    <message>
        <source>The Petersen graph: Cut wins</source>
        <translation>彼得森图：切断方必胜</translation>
    </message>
    <message>
        <source>Sha&amp;nnon</source>
        <translation>香农(&amp;N)</translation>
    </message>
    <message>
        <source>Bridg-it…</source>
        <translation>搭桥棋…</translation>
    </message>
    <message>
        <source>Grid…</source>
        <translation>网格图…</translation>
    </message>
    <message>
        <source>Complete graph…</source>
        <translation>完全图…</translation>
    </message>
    <message>
        <source>Random graph…</source>
        <translation>随机图…</translation>
    </message>
    <message>
        <source>Instructive graphs</source>
        <translation>典型的图</translation>
    </message>
    <message>
        <source>Without brute force…</source>
        <translation>不用穷举…</translation>
    </message>
    <message>
        <source>Change it to</source>
        <translation>改为</translation>
    </message>
    <message>
        <source>value under normal play</source>
        <translation>正常规则下的SG值</translation>
    </message>
    <message>
        <source>split here to win</source>
        <translation>在此分堆即必胜</translation>
    </message>
    <message>
        <source>Add a heap</source>
        <translation>添加一堆</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>移除末项</translation>
    </message>
    <message>
        <source>Which heap, or which two, should it become?</source>
        <translation>要把它变成怎样的一堆或两堆？</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>一对边</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 微秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>edges on the board</source>
        <translation>棋盘的边数</translation>
    </message>
    <message>
        <source>time to decide who wins</source>
        <translation>判定胜负的用时</translation>
    </message>
    <message>
        <source>exhaustive search</source>
        <translation>穷举搜索</translation>
    </message>
    <message>
        <source>two trees</source>
        <translation>两棵树法</translation>
    </message>
    <message>
        <source>conceded to Short</source>
        <translation>让给连接方的边</translation>
    </message>
    <message>
        <source>current, by thickness</source>
        <translation>电流（越粗越大）</translation>
    </message>
    <message>
        <source>? threw a win away</source>
        <translation>? 错失胜局</translation>
    </message>
    <message>
        <source>wins for Cut</source>
        <translation>切断方的必胜边</translation>
    </message>
    <message>
        <source>wins for Short</source>
        <translation>连接方的必胜边</translation>
    </message>
    <message>
        <source>Add a coin</source>
        <translation>添加硬币</translation>
    </message>
    <message>
        <source>coin; the rightmost gap is step 1</source>
        <translation>硬币；最右侧的间隔是台阶 1</translation>
    </message>
    <message>
        <source>Slide it to which cell?</source>
        <translation>滑到哪一格？</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加台阶</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation>威佐夫游戏</translation>
    </message>
    <message>
        <source>Move her to which square?</source>
        <translation>把皇后移到哪一格？</translation>
    </message>
    <message>
        <source>period %1 from heap %2, proved</source>
        <translation>从堆大小 %2 起周期为 %1，已证明</translation>
    </message>
    <message>
        <source>period %1 from heap %2, only observed</source>
        <translation>从堆大小 %2 起周期为 %1，仅为观察结果</translation>
    </message>
    <message>
        <source>period %1 from heap %2, rising by %3, proved</source>
        <translation>从堆大小 %2 起周期为 %1，每周期增加 %3，已证明</translation>
    </message>
    <message>
        <source>period %1 from heap %2, rising by %3, only observed</source>
        <translation>从堆大小 %2 起周期为 %1，每周期增加 %3，仅为观察结果</translation>
    </message>
    <message>
        <source>mod %1</source>
        <translation>模 %1</translation>
    </message>
    <message>
        <source>The guess holds for all %1 cases tried.</source>
        <translation>在已检验的全部 %1 种情形中，猜想都成立。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. The guess gives %2, but the value is %3.</source>
        <translation>最小的反例是 %1。猜想给出 %2，但SG值为 %3。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. The guess is false there, but the player to move loses.</source>
        <translation>最小的反例是 %1。它不满足猜想的条件，却是先手必败。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. The guess is true there, but the player to move does not lose.</source>
        <translation>最小的反例是 %1。它满足猜想的条件，却不是先手必败。</translation>
    </message>
    <message>
        <source>The graph has no token yet</source>
        <translation>图上还没有棋子</translation>
    </message>
    <message>
        <source>A game needs a token to move. The label of each vertex tells what would happen to a lone token there.</source>
        <translation>有棋子可走才能进行游戏。每个顶点的标记表示只在该处放一枚棋子时的结果。</translation>
    </message>
    <message>
        <source>A move changes at least one part and at most %1.</source>
        <translation>每步至少改变 1 个子游戏，至多改变 %1 个。</translation>
    </message>
    <message>
        <source>parts %1: %2</source>
        <translation>子游戏 %1：%2</translation>
    </message>
    <message>
        <source>The value of some part is not known, so no rule about values applies.</source>
        <translation>某个子游戏的SG值未知，所以基于SG值的法则都不适用。</translation>
    </message>
    <message>
        <source>A move here changes from 1 to %1 parts at once, so the xor does not decide the game.</source>
        <translation>这里每步可同时改变 1 到 %1 个子游戏，所以异或和不能决定胜负。</translation>
    </message>
    <message>
        <source>Under misère play, whoever cannot move wins.</source>
        <translation>在反常规则下，无法操作的一方赢。</translation>
    </message>
    <message>
        <source>The column rule holds only if every move lowers a value. In part %1 the move %2 → %3 raises the value from %4 to %5.</source>
        <translation>只有每种走法都使SG值减小，才能保证逐列计数的法则成立。在子游戏 %1 中，走法 %2 → %3 使SG值从 %4 增大到 %5。</translation>
    </message>
    <message>
        <source>The column rule holds only if every move lowers a value, and part %1 is too large to check for that.</source>
        <translation>只有每种走法都使SG值减小，才能保证逐列计数的法则成立，而子游戏 %1 太大，无法验证这一点。</translation>
    </message>
    <message>
        <source>Every move in every part lowers its value, so the game plays like Nim heaps of those sizes. Count the ones in each binary column modulo %1.</source>
        <translation>每个子游戏中的每种走法都使其SG值减小，所以整个游戏相当于以这些SG值为堆大小的 Nim。数出每个二进制列中 1 的个数，再对 %1 取模。</translation>
    </message>
    <message>
        <source>Every column sums to 0 modulo %1</source>
        <translation>每列 1 的个数都是 %1 的倍数</translation>
    </message>
    <message>
        <source>Some column does not sum to 0 modulo %1</source>
        <translation>某列 1 的个数不是 %1 的倍数</translation>
    </message>
    <message>
        <source>One move can bring every column to 0 modulo %1, working down from the top. The column sums decide the game, but they are not its value.</source>
        <translation>从最高列起逐列处理，一步就能使每列 1 的个数都是 %1 的倍数。各列的余数决定胜负，但并不是局面的SG值。</translation>
    </message>
    <message>
        <source>In the highest column that a move changes, it can only clear ones, and at most %1 of them. So that column no longer sums to 0.</source>
        <translation>在一步所改变的最高列中，只能把 1 变成 0，且至多改变 %1 个。所以该列 1 的个数取模后不再为 0。</translation>
    </message>
    <message>
        <source>The column worth %1 sums to %2. Clear that many ones, in rows already chosen and then in new ones. A chosen row has been lowered, so its later digits are free.</source>
        <translation>权为 %1 的列中，1 的个数取模后为 %2。把这么多个 1 变成 0：先用已选的行，不够再选新的行。已选行的值已经减小，所以其更低的各位可以任取。</translation>
    </message>
    <message>
        <source>The column worth %1 sums to %2, and clearing that many ones would take too many rows. So set %3 of the zeros in the chosen rows to one.</source>
        <translation>权为 %1 的列中，1 的个数取模后为 %2，若把这么多个 1 变成 0，要改动的行就太多了。所以改为在已选的行中把该列的 %3 个 0 变成 1。</translation>
    </message>
    <message>
        <source>Now every column sums to 0, and the move is to lower the chosen rows to these values.</source>
        <translation>现在每列 1 的个数取模后都为 0，要走的一步就是把已选的各行减小到这些值。</translation>
    </message>
    <message>
        <source>While more than %1 of the values exceed 1, misère play goes like normal play.</source>
        <translation>只要大于 1 的SG值多于 %1 个，反常规则下的走法就与正常规则相同。</translation>
    </message>
    <message>
        <source>Once no value exceeds 1, the player to move loses exactly when the number of ones is 1 modulo %1.</source>
        <translation>一旦所有SG值都不超过 1，先手必败当且仅当 1 的个数模 %1 余 1。</translation>
    </message>
    <message>
        <source>One move can leave no value over 1, so it must aim for that count.</source>
        <translation>现在一步就能使所有SG值都不超过 1，所以这一步必须让 1 的个数满足上述条件。</translation>
    </message>
    <message>
        <source>No value exceeds 1, and the ones number %1</source>
        <translation>SG值都不超过 1，其中有 %1 个 1</translation>
    </message>
    <message>
        <source>Values over 1: %1</source>
        <translation>大于 1 的SG值有 %1 个</translation>
    </message>
    <message>
        <source>By the theorem, this position is N</source>
        <translation>由定理可知，此局面是 N</translation>
    </message>
    <message>
        <source>By the theorem, this position is P</source>
        <translation>由定理可知，此局面是 P</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>子游戏 %1</translation>
    </message>
    <message>
        <source>From heap %2 on, the values repeat with period %1.</source>
        <translation>从堆大小 %2 起，SG值以 %1 为周期重复。</translation>
    </message>
    <message>
        <source>A value depends only on the %1 values before it, and that many have repeated in a row, so they repeat for ever.</source>
        <translation>每个SG值只取决于它前面的 %1 个值，而已有这么多个值连续重复，所以它们会永远重复下去。</translation>
    </message>
    <message>
        <source>The values repeat as far as twice the start, plus twice the period, plus the largest take. By the theorem of Guy and Smith they then repeat for ever.</source>
        <translation>SG值一直重复到了“周期起点的两倍 + 周期的两倍 + 单步最多可取的数量”处。由 Guy-Smith 定理，它们会永远重复下去。</translation>
    </message>
    <message>
        <source>In Lasker’s Nim a move takes stones or splits a heap in two. Induction shows that sg(n) = n, except that the heaps 4k+3 and 4k+4 swap values.</source>
        <translation>在 Lasker Nim 中，每步可以取石子，也可以把一堆分成两堆。由归纳法可得 sg(n) = n，只是大小为 4k+3 与 4k+4 的堆的SG值互换。</translation>
    </message>
    <message>
        <source>Heap %1 holds %2, so its value is %3.</source>
        <translation>第 %1 堆有 %2 颗，所以SG值为 %3。</translation>
    </message>
    <message>
        <source>A heap of %1 has too many options to list. The least value that none of them has is %2.</source>
        <translation>%1 颗的堆后继太多，无法一一列出。它们的SG值中未出现的最小自然数是 %2。</translation>
    </message>
    <message>
        <source>A heap of %1 has no move, so its value is 0.</source>
        <translation>%1 颗的堆无路可走，所以SG值为 0。</translation>
    </message>
    <message>
        <source>A heap of %1 can become %2, with the values %3.</source>
        <translation>%1 颗的堆可以变成 %2，对应的SG值为 %3。</translation>
    </message>
    <message>
        <source>The value of two heaps is the xor of their values.</source>
        <translation>两堆合起来的SG值是各自SG值的异或和。</translation>
    </message>
    <message>
        <source>The rule %1 does not let a heap of %2 become %3.</source>
        <translation>规则 %1 不允许把 %2 颗的堆变成 %3。</translation>
    </message>
    <message>
        <source>Suppose the opponent moves %1 off step %2. That changes the odd step below it.</source>
        <translation>假设对手从台阶 %2 下移 %1 颗，它下面的奇数台阶就变了。</translation>
    </message>
    <message>
        <source>Mirror the move: pass the same %1 on from step %2. Every odd step is as it was, and it is the opponent’s turn again.</source>
        <translation>模仿对手：把这 %1 颗从台阶 %2 再下移一级。各奇数台阶恢复原状，又轮到对手了。</translation>
    </message>
    <message>
        <source>A move slides one coin to the left, without reaching or passing another. Its gap shrinks and the gap of the coin to its right grows, so the gaps, counted from the rightmost coin, are the steps of a staircase.</source>
        <translation>每步把一枚硬币向左滑动，不能与其他硬币同格，也不能越过它们。它左侧的间隔缩小，右邻硬币左侧的间隔随之增大，所以从最右边的硬币数起，各个间隔就是阶梯Nim的各级台阶。</translation>
    </message>
    <message>
        <source>coin %1 → %2</source>
        <translation>硬币 %1 → %2</translation>
    </message>
    <message>
        <source>A coin slides to the left, and may not reach or pass another coin or leave the strip.</source>
        <translation>硬币只能向左滑动，不能与其他硬币同格或越过它们，也不能滑出纸带。</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>(%1, %2) → (%3, %4)</source>
        <translation>(%1, %2) → (%3, %4)</translation>
    </message>
    <message>
        <source>The queen moves left, down, or diagonally down and left.</source>
        <translation>皇后只能向左、向下或沿对角线向左下移动。</translation>
    </message>
    <message>
        <source>A move takes from one heap, or equally from both. That is a queen moving left, down or diagonally toward the corner.</source>
        <translation>每步从一堆中取石子，或从两堆中取同样多的石子。这相当于皇后向左、向下或沿对角线朝角落移动。</translation>
    </message>
    <message>
        <source>The losing squares are (⌊kφ⌋, ⌊kφ⌋+k) and their mirror images, where φ is the golden ratio. Each row, column and diagonal holds exactly one.</source>
        <translation>必败格是 (⌊kφ⌋, ⌊kφ⌋+k) 及其对称格，其中 φ 是黄金分割比（约 1.618）。每行、每列与每条对角线上都恰有一个。</translation>
    </message>
    <message>
        <source>The heaps differ by %1, and the losing square on that diagonal is (%2, %3).</source>
        <translation>两堆相差 %1 颗，这条对角线上的必败格是 (%2, %3)。</translation>
    </message>
    <message>
        <source>Expected “if” and a condition on n, a and b, as in “split(if a+b == n and a &gt; 0) 9”.</source>
        <translation>此处应为“if”及关于 n、a、b 的条件，如“split(if a+b == n and a &gt; 0) 9”。</translation>
    </message>
    <message>
        <source>An octal code has 0 or 4 before the point and the digits 0 to 7 after it, as in “octal(0.137)”.</source>
        <translation>八进制编码的小数点前为 0 或 4，小数点后各位为 0 到 7，如“octal(0.137)”。</translation>
    </message>
    <message>
        <source>Coins stand on different cells, numbered from 1, as in “coins 1 5 6 7”.</source>
        <translation>硬币须放在不同的格子上，格子从 1 开始编号，如“coins 1 5 6 7”。</translation>
    </message>
    <message>
        <source>Wythoff’s game has exactly two heaps, as in “wythoff 3 5”.</source>
        <translation>威佐夫游戏恰有两堆，如“wythoff 3 5”。</translation>
    </message>
    <message>
        <source>“misere” and then “upto” or “moore” stand first, and cover the whole line.</source>
        <translation>“misere”以及“upto”或“moore”须按此顺序写在最前面，并作用于整行。</translation>
    </message>
    <message>
        <source>A move must be allowed in at least 1 part.</source>
        <translation>每步须至少允许在 1 个子游戏中操作。</translation>
    </message>
    <message>
        <source>Moore’s Nim joins no sum. Write “upto(k) nim … + …” to move in several parts of a sum.</source>
        <translation>Moore Nim 不能与其他游戏组合。要在多个子游戏中同时操作，请写作“upto(k) nim … + …”。</translation>
    </message>
    <message>
        <source>A Shannon game has no “misere” or “upto” form.</source>
        <translation>香农开关游戏没有“misere”或“upto”形式。</translation>
    </message>
    <message>
        <source>A rule that splits a heap cannot stand under “upto”.</source>
        <translation>允许分堆的规则不能与“upto”同用。</translation>
    </message>
    <message>
        <source>A family needs a letter in place of a number, as in “take(1,3,4) n”.</source>
        <translation>局面族须用字母代替某个数，如“take(1,3,4) n”。</translation>
    </message>
    <message>
        <source>These stand alone in their rows, and were taken as vertices with no edge: %1.</source>
        <translation>以下名称单独成行，已视为孤立顶点：%1。</translation>
    </message>
    <message>
        <source>“%1” and “%2” look alike, but are two vertices.</source>
        <translation>“%1”与“%2”看起来相似，但它们是两个顶点。</translation>
    </message>
    <message>
        <source>A table takes a family with one letter or two.</source>
        <translation>只能为含一个或两个字母的局面族打表。</translation>
    </message>
    <message>
        <source>“%1” has no Sprague-Grundy value. Ask who loses instead.</source>
        <translation>“%1”没有SG值。请改为判断谁必败。</translation>
    </message>
    <message>
        <source>No case up to %1 is a position.</source>
        <translation>取值不超过 %1 时，没有一种情形是合法局面。</translation>
    </message>
    <message>
        <source>The first heap, %1, is past the last, %2.</source>
        <translation>起始堆大小 %1 超过了终止堆大小 %2。</translation>
    </message>
    <message>
        <source>There are no values to compare. Copy a list that starts at heap 0, or rows of a heap and its value.</source>
        <translation>没有可比较的值。请复制从堆大小 0 开始的一列值，或每行为“堆大小、SG值”的数据。</translation>
    </message>
    <message>
        <source>The values repeat at least three times, over the last half of those computed. No theorem here says that they go on doing so.</source>
        <translation>在已算出的后一半SG值中，同一段至少重复了三次。但这里没有定理保证它们会继续重复。</translation>
    </message>
    <message>
        <source>No stretch of values repeats three times over the last half of those computed. A longer table may show one.</source>
        <translation>在已算出的后一半SG值中，没有哪一段重复三次。把表加长也许能看出周期。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>无法创建文件夹“%1”。</translation>
    </message>
    <message>
        <source>There is no display to open a window on. The commands solve, explain, table, check, export and worksheet need none: try “nimbridge solve nim 3 4 5”, or “nimbridge --help”.</source>
        <translation>没有可用于打开窗口的显示环境。solve、explain、table、check、export 与 worksheet 命令无需窗口：请尝试“nimbridge solve nim 3 4 5”或“nimbridge --help”。</translation>
    </message>
    <message>
        <source>Graphviz was not found, so undirected graphs get a plainer layout. Install it, with its program “neato” on the PATH, for a better one.</source>
        <translation>未找到 Graphviz，因此无向图只能使用较简单的布局。安装它并使程序“neato”位于 PATH 中，即可得到更好的布局。</translation>
    </message>
    <message>
        <source>The rule passes the limit of %1 amounts or digits.</source>
        <translation>规则超过了 %1 种取法或数位的上限。</translation>
    </message>
    <message>
        <source>The document passes the limit of %1 JSON values.</source>
        <translation>文档超过了 %1 个 JSON 值的上限。</translation>
    </message>
    <message>
        <source>Give a family and how far to go, as in: nimbridge %1 &quot;take(1,3,4) n&quot; --to 100</source>
        <translation>请给出局面族与取值上限，如：nimbridge %1 &quot;take(1,3,4) n&quot; --to 100</translation>
    </message>
    <message>
        <source>Give either --grundy or --loses-if, with an expression.</source>
        <translation>请在 --grundy 与 --loses-if 中选用一个，并给出表达式。</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>--json 与 --csv 只能选用一个。</translation>
    </message>
    <message>
        <source>Claiming edge %1 threw away Short’s win.</source>
        <translation>占据边 %1 使连接方错失胜局。</translation>
    </message>
    <message>
        <source>Deleting edge %1 threw away Cut’s win.</source>
        <translation>删除边 %1 使切断方错失胜局。</translation>
    </message>
    <message>
        <source>Count the conceded edges as Short’s. Set %1 then holds one cycle, or one path between the terminals.</source>
        <translation>把让出的边都算作连接方的，集合 %1 中就有一个环，或一条两端点间的路径。</translation>
    </message>
    <message>
        <source>Tree %1 is whole, so it leads from one half to the other. Its edges that do: %2.</source>
        <translation>树 %1 是完整的，所以它连接着这两半。其中连接两半的边为：%2。</translation>
    </message>
    <message>
        <source>It is the only one, so deleting any of its edges in set %1 breaks it. Those edges are: %2.</source>
        <translation>这样的环或路径只有一个，所以删除它在集合 %1 中的任何一条边都能破坏它。这些边为：%2。</translation>
    </message>
    <message>
        <source>Edge %1 ends the game at once, so that is the one to play.</source>
        <translation>边 %1 能立即结束游戏，所以就走这条边。</translation>
    </message>
    <message>
        <source>Any of them would do. Short claims edge %1, which carries the most current.</source>
        <translation>任选一条都可以。连接方占据电流最大的边 %1。</translation>
    </message>
    <message>
        <source>Any of them would do. Cut deletes edge %1, which carries the most current.</source>
        <translation>任选一条都可以。切断方删除电流最大的边 %1。</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>构造森林</translation>
    </message>
    <message>
        <source>Go through the edges outward from the first terminal. Put each in forest A unless it closes a cycle there. Edges in A: %1.</source>
        <translation>从第一个端点起，由近及远逐条考察各边。只要不在森林 A 中形成环，就把它放入 A。A 的边数：%1。</translation>
    </message>
    <message>
        <source>Fill forest B in the same way from the rest. Edges in B: %1. Edges to spare: %2.</source>
        <translation>用同样的方法把其余的边放入森林 B。B 的边数：%1。剩余边有 %2 条。</translation>
    </message>
    <message>
        <source>A chain of exchanges begins at the spare edge %1.</source>
        <translation>从剩余边 %1 开始一条交换链。</translation>
    </message>
    <message>
        <source>Edge %1 enters forest %2 and closes a cycle there, so edge %3 of that cycle leaves.</source>
        <translation>边 %1 进入森林 %2 后形成了环，于是移出环上的边 %3。</translation>
    </message>
    <message>
        <source>Edge %1 joins two trees of forest %2, so nothing has to leave. The forests have gained an edge.</source>
        <translation>边 %1 连接了森林 %2 中的两棵树，所以不必移出任何边。两个森林的总边数增加了一条。</translation>
    </message>
    <message>
        <source>No chain of exchanges brings in another edge, so no two forests hold more. Edges that fit: %1 of %2.</source>
        <translation>已没有交换链能再放入一条边，所以无论怎样选两个森林，都容不下更多的边。%2 条边中可放入 %1 条。</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>必胜边</translation>
    </message>
    <message>
        <source>Even moving now, Short has no winning edge.</source>
        <translation>即使现在轮到连接方，也没有必胜边。</translation>
    </message>
    <message>
        <source>Even moving now, Cut has no winning edge.</source>
        <translation>即使现在轮到切断方，也没有必胜边。</translation>
    </message>
    <message>
        <source>Moving now, Short wins by any edge.</source>
        <translation>若现在轮到连接方，占据任何一条边都必胜。</translation>
    </message>
    <message>
        <source>Moving now, Cut wins by any edge.</source>
        <translation>若现在轮到切断方，删除任何一条边都必胜。</translation>
    </message>
    <message>
        <source>Moving now, Short wins by these edges only: %1.</source>
        <translation>若现在轮到连接方，只有占据这些边之一才必胜：%1。</translation>
    </message>
    <message>
        <source>Moving now, Cut wins by these edges only: %1.</source>
        <translation>若现在轮到切断方，只有删除这些边之一才必胜：%1。</translation>
    </message>
    <message>
        <source>Contracting such an edge makes up for the one that the two trees lack.</source>
        <translation>收缩这样一条边，正好补上两棵树所缺的那一条。</translation>
    </message>
    <message>
        <source>Deleting such an edge leaves the graph two edges short of two trees.</source>
        <translation>删除这样一条边后，此图就差两条边才能组成两棵树了。</translation>
    </message>
    <message>
        <source>Currents</source>
        <translation>电流</translation>
    </message>
    <message>
        <source>Shannon’s machine makes each free edge a resistor and each claimed edge a wire, and puts a battery across the terminals. The thicker an edge is drawn, the more current it carries.</source>
        <translation>香农机器把每条尚未走过的边当作电阻，把已占据的边当作导线，再在两端点间接上电池。边画得越粗，通过的电流越大。</translation>
    </message>
    <message>
        <source>The machine takes the edge with the most current: edge %1.</source>
        <translation>机器选择电流最大的边：边 %1。</translation>
    </message>
    <message>
        <source>Here that is a winning move.</source>
        <translation>在此局面下，这是必胜走法。</translation>
    </message>
    <message>
        <source>Here that throws away a win.</source>
        <translation>在此局面下，这一步会错失胜局。</translation>
    </message>
    <message>
        <source>Here no move wins against perfect play.</source>
        <translation>在此局面下，只要对手采用最优策略，怎么走都无法取胜。</translation>
    </message>
    <message>
        <source>As a graph</source>
        <translation>转化为图</translation>
    </message>
    <message>
        <source>Short builds bridges between neighbouring round dots, to join the bottom to the top. These are all the bridges that Short could build.</source>
        <translation>连接方在相邻的圆点之间搭桥，力图连通上下两侧。这些是连接方可以搭的所有桥。</translation>
    </message>
    <message>
        <source>Cut builds bridges between square dots, to join the left to the right. No two bridges may cross.</source>
        <translation>切断方在方点之间搭桥，力图连通左右两侧。任何两座桥都不能交叉。</translation>
    </message>
    <message>
        <source>Any dot of the bottom side is as good as another, so collapse that side into one vertex s. Collapse the top into t.</source>
        <translation>下侧各点作用相同，所以把它们并为一个顶点 s。同样把上侧各点并为 t。</translation>
    </message>
    <message>
        <source>Each of Cut’s bridges crosses exactly one of Short’s, as at edge %1. Building it deletes that edge, and Cut joins left to right exactly when s is cut off from t.</source>
        <translation>切断方的每座桥都恰与连接方的一座桥交叉，如边 %1 处所示。搭这座桥就等于删除那条边；切断方连通左右，当且仅当 s 与 t 被隔开。</translation>
    </message>
    <message>
        <source>So Cut’s graph can go. What is left is a Shannon game. Vertices: %1. Edges: %2.</source>
        <translation>因此可以去掉切断方的图，剩下的就是一个香农开关游戏。顶点数：%1。边数：%2。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>To follow the pairing, Short opens in the bottom left corner, with edge %1.</source>
        <translation>按照配对策略，连接方第一步占据左下角的边 %1。</translation>
    </message>
    <message>
        <source>The arrows pair off all the other edges. With the corner, either edge of each pair is enough to join the bottom to the top. Pairs: %1.</source>
        <translation>箭头把其余的边两两配对。有了角上的边，再从每对中任取一条，就足以连通上下。共 %1 对。</translation>
    </message>
    <message>
        <source>Cut has deleted one edge of a pair. Short answers with its mate, edge %1.</source>
        <translation>切断方删除了某一对中的一条边。连接方随即占据与它配对的边 %1。</translation>
    </message>
    <message>
        <source>Short has the corner, and has lost no pair. Whenever Cut deletes an edge at one end of an arrow, Short claims the other.</source>
        <translation>连接方已占据角上的边，且没有失去任何一对。每当切断方删除箭头一端的边，连接方就占据另一端的边。</translation>
    </message>
    <message>
        <source>Short can no longer be sure of the corner and an edge of every pair, so this pairing promises nothing here.</source>
        <translation>连接方已无法确保得到角上的边与每对中的一条边，所以这种配对在此不能保证获胜。</translation>
    </message>
    <message>
        <source>The colours (light)</source>
        <translation>配色（默认 light）</translation>
    </message>
    <message>
        <source>Write the student&apos;s version</source>
        <translation>导出学生版</translation>
    </message>
    <message>
        <source>Write every step of the explanation</source>
        <translation>导出讲解的每一步</translation>
    </message>
    <message>
        <source>Write every move of the saved game, or of a perfect one</source>
        <translation>导出已保存对局或最优对局的每一步</translation>
    </message>
    <message>
        <source>Draw this step, not the verdict</source>
        <translation>绘制指定的步骤，而非结论</translation>
    </message>
    <message>
        <source>Which of the position&apos;s explanations to follow (1)</source>
        <translation>采用该局面的第几种讲解（默认 1）</translation>
    </message>
    <message>
        <source>The size (2 for PNG, otherwise 1)</source>
        <translation>缩放比例（PNG 默认 2，其余默认 1）</translation>
    </message>
    <message>
        <source>Leave out the background</source>
        <translation>不绘制背景</translation>
    </message>
    <message>
        <source>Leave out the legend</source>
        <translation>不绘制图例</translation>
    </message>
    <message>
        <source>Write a sheet of problems, and its key</source>
        <translation>生成一份练习卷及其答案</translation>
    </message>
    <message>
        <source>The greatest value of each letter, and the most vertices of a random graph</source>
        <translation>每个字母的最大取值，以及随机图的最大顶点数</translation>
    </message>
    <message>
        <source>How many problems</source>
        <translation>题目数量</translation>
    </message>
    <message>
        <source>The same seed gives the same problems</source>
        <translation>随机种子相同，题目就相同</translation>
    </message>
    <message>
        <source>The sheet: .pdf or .tex, or a figure for each problem: .tikz .svg or .png</source>
        <translation>练习卷：.pdf 或 .tex；或每题一张插图：.tikz .svg 或 .png</translation>
    </message>
    <message>
        <source>The answer key: .pdf or .tex</source>
        <translation>答案：.pdf 或 .tex</translation>
    </message>
    <message>
        <source>Keep only problems with this outcome</source>
        <translation>只保留胜负结果为此值的题目</translation>
    </message>
    <message>
        <source>The colours (print)</source>
        <translation>配色（默认 print）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The start. %1. %2.</source>
        <translation>开局。%1。%2。</translation>
    </message>
    <message>
        <source>Move %3: %4. %1. %2.</source>
        <translation>第 %3 步：%4。%1。%2。</translation>
    </message>
    <message>
        <source>Winning moves: %1.</source>
        <translation>必胜走法：%1。</translation>
    </message>
    <message>
        <source>Who wins if Short starts, and who if Cut starts? Give every winning first move for each.</source>
        <translation>连接方先走时谁会赢？切断方先走时呢？请分别给出第一步的所有必胜走法。</translation>
    </message>
    <message>
        <source>Does the player to move win? If so, give every winning move.</source>
        <translation>先手是否必胜？若是，请给出所有必胜走法。</translation>
    </message>
    <message>
        <source>Short wins, whoever starts.</source>
        <translation>无论谁先走，连接方都必胜。</translation>
    </message>
    <message>
        <source>Cut wins, whoever starts.</source>
        <translation>无论谁先走，切断方都必胜。</translation>
    </message>
    <message>
        <source>Whoever starts wins.</source>
        <translation>谁先走谁必胜。</translation>
    </message>
    <message>
        <source>There is no winning move.</source>
        <translation>没有必胜走法。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>tokens: %1</source>
        <translation>棋子数：%1</translation>
    </message>
    <message>
        <source>Edge %1 between %2 and %3</source>
        <translation>边 %1，连接 %2 与 %3</translation>
    </message>
    <message>
        <source>Edge %1 from %2 to %3</source>
        <translation>边 %1，从 %2 到 %3</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>已占据</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>SG值 %1</translation>
    </message>
    <message>
        <source>in focus</source>
        <translation>当前关注</translation>
    </message>
    <message>
        <source>in set A</source>
        <translation>属于集合 A</translation>
    </message>
    <message>
        <source>in set B</source>
        <translation>属于集合 B</translation>
    </message>
    <message>
        <source>marked as wrong</source>
        <translation>已标为错误</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>plays %1</source>
        <translation>走法：%1</translation>
    </message>
    <message>
        <source>Heap %1 of size %2</source>
        <translation>第 %1 堆，有 %2 颗</translation>
    </message>
    <message>
        <source>Coins on the cells %3</source>
        <translation>硬币所在的格子：%3</translation>
    </message>
    <message>
        <source>The queen on %3</source>
        <translation>皇后位于 %3</translation>
    </message>
    <message>
        <source>Step %1, stones: %2</source>
        <translation>台阶 %1，石子数：%2</translation>
    </message>
    <message>
        <source>Token %1 on %2</source>
        <translation>棋子 %1，位于 %2</translation>
    </message>
    <message>
        <source>the rule that it is compared with</source>
        <translation>用于比较的规则</translation>
    </message>
    <message>
        <source>The document is damaged or cut short, and is not valid JSON here: %1.</source>
        <translation>文档已损坏或不完整，此处不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>This is not a Nimbridge document: it has no “format” number.</source>
        <translation>这不是 Nimbridge 文档：其中没有格式版本号“format”。</translation>
    </message>
    <message>
        <source>The document has format %1, and this version of Nimbridge reads formats up to %2. Open it with a later version.</source>
        <translation>文档的格式版本为 %1，而此版本的 Nimbridge 最高只能读取格式版本 %2。请用更新的版本打开。</translation>
    </message>
    <message>
        <source>The document is damaged: its field “%1” is missing or wrong.</source>
        <translation>文档已损坏：字段“%1”缺失或有误。</translation>
    </message>
    <message>
        <source>The document is damaged: its format has no field “%1”.</source>
        <translation>文档已损坏：其格式中没有“%1”字段。</translation>
    </message>
    <message>
        <source>The document’s starting position cannot be read, at character %1: %2</source>
        <translation>无法读取文档的初始局面，问题在第 %1 个字符处：%2</translation>
    </message>
    <message>
        <source>The document is damaged: move %1 names a part, a vertex or an edge that its position does not have.</source>
        <translation>文档已损坏：第 %1 步涉及局面中不存在的子游戏、顶点或边。</translation>
    </message>
    <message>
        <source>The document is damaged: move %1 is illegal. %2</source>
        <translation>文档已损坏：第 %1 步不合规则。%2</translation>
    </message>
    <message>
        <source>The document has too many moves for so large a position. Moves: %1. Limit: %2.</source>
        <translation>对于这么大的局面，文档中的步数太多。步数：%1。上限：%2。</translation>
    </message>
    <message>
        <source>The document is damaged: its layout does not give one place to the vertex “%1”, or the graph has no such vertex.</source>
        <translation>文档已损坏：布局没有为顶点“%1”指定唯一的位置，或图中没有该顶点。</translation>
    </message>
    <message>
        <source>A document says itself what it holds, so the reading options were not used.</source>
        <translation>文档本身已注明内容类型，因此未使用读取选项。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written, so tabs will not be kept for the next start.</source>
        <translation>无法写入文件夹“%1”，因此标签页不会保留到下次启动。</translation>
    </message>
    <message>
        <source>A tab of an earlier window cannot be read, and is kept as “%1”. %2</source>
        <translation>先前窗口中的一个标签页无法读取，已保留为“%1”。%2</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of: %2.</source>
        <translation>文件名“%1”须以下列之一结尾：%2。</translation>
    </message>
    <message>
        <source>This position has no “chart” view. Only games with heaps have one.</source>
        <translation>此局面没有“chart”视图。只有含石子堆的游戏才有该视图。</translation>
    </message>
    <message>
        <source>This position has no “xor” view. That needs two parts or more whose values decide the game.</source>
        <translation>此局面没有“xor”视图。该视图要求至少有两个子游戏，且胜负由它们的SG值决定。</translation>
    </message>
    <message>
        <source>This position has no “%1” view. Only Shannon games have one.</source>
        <translation>此局面没有“%1”视图。只有香农开关游戏才有该视图。</translation>
    </message>
    <message>
        <source>DOT holds graphs, not charts or tables. Choose another view or format.</source>
        <translation>DOT 只能保存图，不能保存图表或表格。请选择其他视图或格式。</translation>
    </message>
    <message>
        <source>There is no explanation %1. They are numbered from 1 to %2.</source>
        <translation>第 %1 种讲解不存在。讲解的编号为 1 到 %2。</translation>
    </message>
    <message>
        <source>There is no step %1. They are numbered from 1 to %2.</source>
        <translation>第 %1 步不存在。步骤的编号为 1 到 %2。</translation>
    </message>
    <message>
        <source>The steps are the answer, so --hide-answers cannot go with --steps, --step or --game.</source>
        <translation>这些步骤本身就是答案，所以 --hide-answers 不能与 --steps、--step 或 --game 同用。</translation>
    </message>
    <message>
        <source>Give only one of --steps, --step and --game.</source>
        <translation>--steps、--step 与 --game 只能选用一个。</translation>
    </message>
    <message>
        <source>A .nimbridge file holds the position and its moves, not pictures. Leave out --steps, --step and --game, or choose another format.</source>
        <translation>.nimbridge 文件保存的是局面与走法，而非图片。请去掉 --steps、--step 与 --game，或选择其他格式。</translation>
    </message>
    <message>
        <source>A handout needs --steps or --game, and a name that ends in .pdf or .tex.</source>
        <translation>导出讲义需要 --steps 或 --game，且文件名须以 .pdf 或 .tex 结尾。</translation>
    </message>
    <message>
        <source>The steps are too many or too large to export: there are %1, and the limit for this board is %2. Export a single step, or a smaller position.</source>
        <translation>步骤太多或画面太大，无法导出：共 %1 步，此棋盘的上限为 %2 步。请只导出一步，或改用更小的局面。</translation>
    </message>
    <message>
        <source>A perfect game from here passes the limit on moves, which is %1. Play a game and export that.</source>
        <translation>从此局面开始的最优对局超过 %1 步的上限。请自己下一局，再导出该对局。</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels passes the limit of %3 in all or %4 on a side. Choose a smaller scale, or SVG.</source>
        <translation>%1 × %2 像素的图像超过上限（总计 %3 像素，单边 %4 像素）。请减小缩放比例，或改用 SVG。</translation>
    </message>
    <message>
        <source>The picture passes the limit for TeX of %1 items or %2 cm on a side. Export it as PDF and include that.</source>
        <translation>图片超过 TeX 的上限（%1 个元素，单边 %2 厘米）。请导出为 PDF 后再插入。</translation>
    </message>
    <message>
        <source>This figure holds no position. Only SVG, PNG and TikZ files that Nimbridge exported do, and only while their metadata is kept.</source>
        <translation>此插图中没有局面。只有 Nimbridge 导出的 SVG、PNG 与 TikZ 文件才含有局面，且其元数据须保留完好。</translation>
    </message>
    <message>
        <source>The position inside this figure is damaged.</source>
        <translation>此插图中的局面已损坏。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机未接收这些页面。</translation>
    </message>
    <message>
        <source>The moves of a game are shown on its board, not on its state graph. Choose another view or format.</source>
        <translation>对局的各步显示在棋盘上，而不是状态图上。请选择其他视图或格式。</translation>
    </message>
    <message>
        <source>Drawing was stopped after %1 s. Choose a smaller scale or another format, or allow more time with --seconds.</source>
        <translation>绘制在 %1 秒后中止。请减小缩放比例、选择其他格式，或用 --seconds 延长时限。</translation>
    </message>
    <message>
        <source>The answer is hidden</source>
        <translation>答案已隐藏</translation>
    </message>
    <message>
        <source>The reason is still hidden</source>
        <translation>理由尚未揭晓</translation>
    </message>
    <message>
        <source>Who wins with best play?</source>
        <translation>双方都采用最优策略时，谁会赢？</translation>
    </message>
    <message>
        <source>Short is to move. Who wins with best play?</source>
        <translation>轮到连接方。双方都采用最优策略时，谁会赢？</translation>
    </message>
    <message>
        <source>Cut is to move. Who wins with best play?</source>
        <translation>轮到切断方。双方都采用最优策略时，谁会赢？</translation>
    </message>
    <message>
        <source>What is the Sprague-Grundy value of this position?</source>
        <translation>此局面的SG值是多少？</translation>
    </message>
    <message>
        <source>How many winning moves does the player to move have?</source>
        <translation>先手有多少种必胜走法？</translation>
    </message>
    <message>
        <source>Short is to move. How many edges win for Short?</source>
        <translation>轮到连接方。连接方有多少条必胜边？</translation>
    </message>
    <message>
        <source>Cut is to move. How many edges win for Cut?</source>
        <translation>轮到切断方。切断方有多少条必胜边？</translation>
    </message>
    <message>
        <source>Play a winning move on the board.</source>
        <translation>请在棋盘上走出一步必胜走法。</translation>
    </message>
    <message>
        <source>You are Short. Claim an edge that wins.</source>
        <translation>你是连接方。请占据一条必胜边。</translation>
    </message>
    <message>
        <source>You are Cut. Delete an edge that wins.</source>
        <translation>你是切断方。请删除一条必胜边。</translation>
    </message>
    <message>
        <source>Label every vertex P or N. Each click on a vertex gives the next label.</source>
        <translation>把每个顶点标为 P 或 N。每单击顶点一次，就切换到下一种标记。</translation>
    </message>
    <message>
        <source>Label every vertex P, N or a draw. Each click on a vertex gives the next label.</source>
        <translation>把每个顶点标为 P、N 或平局。每单击顶点一次，就切换到下一种标记。</translation>
    </message>
    <message>
        <source>Give every vertex its value. Click a vertex and type the number.</source>
        <translation>标出每个顶点的SG值。单击顶点并输入数字。</translation>
    </message>
    <message>
        <source>Which class is this game in?</source>
        <translation>这个游戏属于哪一类？</translation>
    </message>
    <message>
        <source>Beat the computer. You move first, and it makes no mistakes.</source>
        <translation>请战胜电脑。你先走，电脑不会失误。</translation>
    </message>
    <message>
        <source>Beat the computer as Short. You move first, and it makes no mistakes.</source>
        <translation>请作为连接方战胜电脑。你先走，电脑不会失误。</translation>
    </message>
    <message>
        <source>Beat the computer as Cut. You move first, and it makes no mistakes.</source>
        <translation>请作为切断方战胜电脑。你先走，电脑不会失误。</translation>
    </message>
    <message>
        <source>The player to move wins.</source>
        <translation>先手必胜。</translation>
    </message>
    <message>
        <source>The player to move loses.</source>
        <translation>先手必败。</translation>
    </message>
    <message>
        <source>Neither player can force a win, so it is a draw.</source>
        <translation>双方都无法确保获胜，所以是平局。</translation>
    </message>
    <message>
        <source>Short wins.</source>
        <translation>连接方必胜。</translation>
    </message>
    <message>
        <source>Cut wins.</source>
        <translation>切断方必胜。</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>SG值为 %1。</translation>
    </message>
    <message>
        <source>The number of winning moves is %1.</source>
        <translation>必胜走法有 %1 种。</translation>
    </message>
    <message>
        <source>The winning moves are marked on the board.</source>
        <translation>必胜走法已在棋盘上标出。</translation>
    </message>
    <message>
        <source>The right labels are on the board.</source>
        <translation>正确的标记已显示在棋盘上。</translation>
    </message>
    <message>
        <source>Short wins, whoever moves first.</source>
        <translation>无论谁先走，连接方都必胜。</translation>
    </message>
    <message>
        <source>Cut wins, whoever moves first.</source>
        <translation>无论谁先走，切断方都必胜。</translation>
    </message>
    <message>
        <source>Whoever moves first wins.</source>
        <translation>谁先走谁必胜。</translation>
    </message>
    <message>
        <source>Some move leads to a position of value %1, so %1 is not missing among the options.</source>
        <translation>有一步能走到SG值为 %1 的局面，所以 %1 已在后继的SG值中出现。</translation>
    </message>
    <message>
        <source>A number below %1 is missing among the values of the options, so the mex is less than %1.</source>
        <translation>有一个小于 %1 的自然数未在后继的SG值中出现，所以 mex 小于 %1。</translation>
    </message>
    <message>
        <source>More moves than that win.</source>
        <translation>必胜走法比这更多。</translation>
    </message>
    <message>
        <source>Fewer moves than that win.</source>
        <translation>必胜走法没有这么多。</translation>
    </message>
    <message>
        <source>That move wins: it leaves the opponent a lost position.</source>
        <translation>这是必胜走法：它给对手留下了必败局面。</translation>
    </message>
    <message>
        <source>That move lets the opponent win.</source>
        <translation>这一步会让对手获胜。</translation>
    </message>
    <message>
        <source>That move lets the opponent escape with a draw.</source>
        <translation>这一步会让对手争取到平局。</translation>
    </message>
    <message>
        <source>That move ends the game, and the opponent has won.</source>
        <translation>这一步结束了游戏，对手获胜。</translation>
    </message>
    <message>
        <source>Label every vertex first. Vertices left: %1.</source>
        <translation>请先标记所有顶点。尚待标记的顶点数：%1。</translation>
    </message>
    <message>
        <source>You have beaten perfect play.</source>
        <translation>你战胜了采用最优策略的对手。</translation>
    </message>
    <message>
        <source>The computer has won.</source>
        <translation>电脑获胜。</translation>
    </message>
    <message>
        <source>The computer can now keep the game going for ever.</source>
        <translation>电脑现在可以让游戏永远进行下去。</translation>
    </message>
    <message>
        <source>Your move number %1 threw away the win.</source>
        <translation>你走的第 %1 步错失了胜局。</translation>
    </message>
    <message>
        <source>This position has no Sprague-Grundy value to ask for.</source>
        <translation>此局面没有SG值，无法就此出题。</translation>
    </message>
    <message>
        <source>This exercise needs a position in which the player to move has a winning move.</source>
        <translation>此练习需要一个先手有必胜走法的局面。</translation>
    </message>
    <message>
        <source>Labelling needs a directed graph under normal play. For another impartial game, add the line “view: states”.</source>
        <translation>标记练习需要正常规则下的有向图。对于其他公平游戏，请加上一行“view: states”。</translation>
    </message>
    <message>
        <source>This graph has a cycle, so some of its vertices have no value. Ask for labels instead.</source>
        <translation>此图有环，所以部分顶点没有SG值。请改为要求标记胜负。</translation>
    </message>
    <message>
        <source>Only a Shannon game has a class.</source>
        <translation>只有香农开关游戏才有类别。</translation>
    </message>
    <message>
        <source>This position has too many winning moves to list them all.</source>
        <translation>此局面的必胜走法太多，无法全部列出。</translation>
    </message>
    <message>
        <source>Work back from the dead ends, which are P. A vertex with a move to a P is N, and one whose moves all lead to an N is P.</source>
        <translation>没有出边的顶点是 P，从它们开始倒推。能走到 P 点的顶点是 N，只能走到 N 点的顶点是 P。</translation>
    </message>
    <message>
        <source>Work back from the dead ends, which have the value 0. Each other vertex gets the least number that none of its successors has.</source>
        <translation>没有出边的顶点SG值为 0，从它们开始倒推。其余每个顶点的SG值，是其后继的SG值中未出现的最小自然数。</translation>
    </message>
    <message>
        <source>The vertices nearest the end are now labelled. Go on from them.</source>
        <translation>最接近终局的顶点已经标好，请从它们继续。</translation>
    </message>
    <message>
        <source>More vertices are now labelled. Look for one whose successors all have labels.</source>
        <translation>又标好了一些顶点。请找一个所有后继都已标记的顶点。</translation>
    </message>
    <message>
        <source>Find the value of each part, write the values in binary, and take their xor. The player to move loses exactly when it is 0.</source>
        <translation>求出各子游戏的SG值，写成二进制，再求异或和。先手必败当且仅当异或和为 0。</translation>
    </message>
    <message>
        <source>Find the value of the position. The player to move loses exactly when it is 0, and a winning move makes it 0.</source>
        <translation>求出局面的SG值。先手必败当且仅当它为 0，而必胜走法就是把它变成 0 的走法。</translation>
    </message>
    <message>
        <source>Write the values in binary and count the ones in each column. The player to move loses exactly when every count is a multiple of %1.</source>
        <translation>把各SG值写成二进制，数出每列中 1 的个数。先手必败当且仅当每列 1 的个数都是 %1 的倍数。</translation>
    </message>
    <message>
        <source>Play as in the normal game until you can leave no value over 1. Then leave a number of ones that is 1 more than a multiple of %1.</source>
        <translation>先按正常规则下的策略走，直到能一步使所有SG值都不超过 1。这时要让留下的 1 的个数模 %1 余 1。</translation>
    </message>
    <message>
        <source>The xor does not give this value. Work back from the end, giving each whole position the mex of its options.</source>
        <translation>此局面的SG值不能用异或求出。请从终局倒推，把每个局面看作整体，求其后继SG值的 mex。</translation>
    </message>
    <message>
        <source>The values that count are %1.</source>
        <translation>起作用的SG值为 %1。</translation>
    </message>
    <message>
        <source>From the empty heap up, the values begin %1.</source>
        <translation>从空堆起，前几个SG值依次为 %1。</translation>
    </message>
    <message>
        <source>The whole position has the value %1. A move wins exactly when it makes that 0.</source>
        <translation>整个局面的SG值为 %1。一种走法必胜，当且仅当它把该值变成 0。</translation>
    </message>
    <message>
        <source>There is a winning move in part %1.</source>
        <translation>子游戏 %1 中有必胜走法。</translation>
    </message>
    <message>
        <source>There is a winning move that changes the parts %1.</source>
        <translation>有一种必胜走法会同时改变子游戏 %1。</translation>
    </message>
    <message>
        <source>Look for two trees that share no edge and join the same vertices, both terminals among them. Short wins if they exist, the first player if one more edge between the terminals would make them, and Cut otherwise.</source>
        <translation>寻找两棵没有公共边的树，它们须连通同一组顶点，且两个端点都在其中。若存在这样的两棵树，则连接方必胜；若在两端点间再加一条边才存在，则先手必胜；否则切断方必胜。</translation>
    </message>
    <message>
        <source>Short wants two trees that share no edge and join the same vertices, both terminals among them. Which edge, once contracted, leaves such a pair?</source>
        <translation>连接方需要两棵没有公共边的树，它们须连通同一组顶点，且两个端点都在其中。收缩哪条边后，能得到这样的两棵树？</translation>
    </message>
    <message>
        <source>Cut wants a graph in which Short has no pair of trees, even with one more edge between the terminals. Look for where the graph is thinnest.</source>
        <translation>切断方要让连接方凑不出两棵树，即使在两端点间再加一条边也不行。找找图中最薄弱的地方。</translation>
    </message>
    <message>
        <source>The board now shows Short’s two trees. If one is in two halves, find an edge of the other that joins them.</source>
        <translation>棋盘上现在显示了连接方的两棵树。若其中一棵断成了两半，请在另一棵中找一条连接这两半的边。</translation>
    </message>
    <message>
        <source>The board now shows Cut’s two sets. Count every other edge as Short’s, and break any cycle or path between the terminals that one set then holds.</source>
        <translation>棋盘上现在显示了切断方的两个边集。把其余的边都算作连接方的；若某个集合因此含有环或两端点间的路径，就将其破坏。</translation>
    </message>
    <message>
        <source>Exactly one of these edges wins: %1.</source>
        <translation>这些边中恰有一条是必胜边：%1。</translation>
    </message>
    <message>
        <source>No move wins from here any more. Start again, or play on to see where the win was lost.</source>
        <translation>此局面已没有必胜走法。可以重新开始，也可以下完这局，看看在哪一步错失了胜局。</translation>
    </message>
    <message>
        <source>The file of your progress was damaged, so progress starts afresh. The damaged file is kept as %1.</source>
        <translation>学习进度文件已损坏，进度将从头记录。损坏的文件已保留为 %1。</translation>
    </message>
    <message>
        <source>The file %1 is damaged and could not be moved aside, so it is left as it is.</source>
        <translation>文件 %1 已损坏且无法移走，因此保持原样。</translation>
    </message>
    <message>
        <source>The file %1 has format %2, which only a later Nimbridge reads, so it is left as it is.</source>
        <translation>文件 %1 的格式版本为 %2，只有更新版本的 Nimbridge 才能读取，因此保持原样。</translation>
    </message>
    <message>
        <source>Another Nimbridge has locked the file %1.</source>
        <translation>另一个 Nimbridge 已锁定文件 %1。</translation>
    </message>
    <message>
        <source>A lesson starts with its title, on a line such as “# Nim”.</source>
        <translation>课文须以标题行开头，如“# Nim”。</translation>
    </message>
    <message>
        <source>The lesson has no page. Start each with a line such as “## A first game”.</source>
        <translation>课文中没有页面。每页须以“## 第一个游戏”这样的一行开头。</translation>
    </message>
    <message>
        <source>This block is never closed. End it with a line that holds only the same fence.</source>
        <translation>此代码块未闭合。请另起一行，只写与开头相同的围栏标记来结束它。</translation>
    </message>
    <message>
        <source>This block names a position, but its fence says neither “position” nor “exercise”. To show it as it is, write “text” there.</source>
        <translation>此代码块给出了局面，但其围栏标记后既不是“position”，也不是“exercise”。若要原样显示，请在该处写“text”。</translation>
    </message>
    <message>
        <source>This block is on no page. Put a line such as “## A first game” above it.</source>
        <translation>此代码块不属于任何页面。请在它上方加一行，如“## 第一个游戏”。</translation>
    </message>
    <message>
        <source>A page holds only one block. Start a new page above this one, with a line such as “## Another game”.</source>
        <translation>每页只能有一个代码块。请在此代码块上方用“## 另一个游戏”这样的一行另起一页。</translation>
    </message>
    <message>
        <source>Expected a key, a colon and a value. To continue the value above, indent this line.</source>
        <translation>此处应为键、冒号与值。若要续写上一行的值，请缩进此行。</translation>
    </message>
    <message>
        <source>This block has no key “%1”. Its keys are: %2.</source>
        <translation>此代码块不支持键“%1”。可用的键：%2。</translation>
    </message>
    <message>
        <source>The key “%1” is given twice in this block.</source>
        <translation>键“%1”在此代码块中出现了两次。</translation>
    </message>
    <message>
        <source>The key “%1” has no value.</source>
        <translation>键“%1”缺少值。</translation>
    </message>
    <message>
        <source>This block needs a line that starts with “%1:”.</source>
        <translation>此代码块需要以“%1:”开头的一行。</translation>
    </message>
    <message>
        <source>The key “%1” cannot be “%2”. Choose from: %3.</source>
        <translation>键“%1”的值不能是“%2”。可用的值：%3。</translation>
    </message>
    <message>
        <source>This kind of exercise has no written answer. Remove the line.</source>
        <translation>这类练习无需写出答案。请删除此行。</translation>
    </message>
    <message>
        <source>The last explanation of this position is number %1.</source>
        <translation>此局面的讲解只到第 %1 种。</translation>
    </message>
    <message>
        <source>The lesson states “%1”, but the solver finds “%2”.</source>
        <translation>课文中写的是“%1”，但求解结果是“%2”。</translation>
    </message>
    <message>
        <source>This is not a text file. Save the lesson as plain text in UTF-8.</source>
        <translation>这不是文本文件。请把课文另存为 UTF-8 编码的纯文本。</translation>
    </message>
    <message>
        <source>Short is one claim away from having two trees, A and B, that share no edge and hold both terminals.</source>
        <translation>连接方再占据一条边，就能得到 A、B 两棵树，它们没有公共边，且都包含两个端点。</translation>
    </message>
    <message>
        <source>Cut is one deletion away from having two sets, A and B, neither of which holds a cycle or a path between the terminals.</source>
        <translation>切断方再删除一条边，就能得到 A、B 两个边集，它们都不含环或两端点间的路径。</translation>
    </message>
    <message>
        <source>Give families, their range, a count, a seed and a file, as in: nimbridge worksheet &quot;nim a b c&quot; --to 15 --count 10 --seed 1 -o sheet.pdf</source>
        <translation>请给出局面族、取值范围、题目数量、随机种子与文件，如：nimbridge worksheet &quot;nim a b c&quot; --to 15 --count 10 --seed 1 -o sheet.pdf</translation>
    </message>
    <message>
        <source>The count of problems must be from 1 to %1.</source>
        <translation>题目数量须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>More problems were asked for than exist: %1 were asked for, and there are at most %2. Lower the count, widen the range or add a family.</source>
        <translation>没有这么多题目：要求 %1 道，但至多只有 %2 道。请减少题数、扩大范围或添加局面族。</translation>
    </message>
    <message>
        <source>More problems were asked for than could be found: %1 were asked for, and the search gave %2. Lower the count, change the range or add a family.</source>
        <translation>未能找到足够的题目：要求 %1 道，只找到 %2 道。请减少题数、调整范围或添加局面族。</translation>
    </message>
    <message>
        <source>No problem of “%1” can have that outcome. Shannon games have first, short and cut, and other games first and second.</source>
        <translation>“%1”的题目不可能有这种胜负结果。香农开关游戏的结果有 first、short 与 cut，其他游戏有 first 与 second。</translation>
    </message>
    <message>
        <source>A random graph needs a range of at least %1 vertices.</source>
        <translation>要生成随机图，顶点数的上限至少须为 %1。</translation>
    </message>
    <message>
        <source>The key and the sheet need different names.</source>
        <translation>答案与练习卷不能使用相同的文件名。</translation>
    </message>
    <message>
        <source>In nim, a move takes one stone or more from one heap.</source>
        <translation>在 nim 中，每步从一堆中取走至少一颗石子。</translation>
    </message>
    <message>
        <source>In take(…), a move takes from one heap one of the amounts in the brackets. There 1..3 means 1, 2 or 3, and powers means 1, 2, 4 and so on.</source>
        <translation>在 take(…) 中，每步从一堆中取石子，所取数量须是括号中的某个数。其中 1..3 表示 1、2 或 3，powers 表示 1、2、4 等 2 的幂。</translation>
    </message>
    <message>
        <source>In take(if …), a move takes k stones from a heap of n, where 1 ≤ k ≤ n and the condition holds.</source>
        <translation>在 take(if …) 中，每步从 n 颗的堆中取走 k 颗石子，要求 1 ≤ k ≤ n 且所给条件成立。</translation>
    </message>
    <message>
        <source>In split(if …), a move replaces a heap of n by heaps of a and b, where 0 ≤ a ≤ b &lt; n and the condition holds.</source>
        <translation>在 split(if …) 中，每步把 n 颗的堆换成 a 颗与 b 颗的两堆，要求 0 ≤ a ≤ b &lt; n 且所给条件成立。</translation>
    </message>
    <message>
        <source>In octal(…), digit k after the point says how k stones may be taken from a heap. It adds 1 if nothing may be left, 2 if one heap may, and 4 if two heaps may. A 4 before the point allows a split with nothing taken.</source>
        <translation>在 octal(…) 中，小数点后第 k 位规定如何从一堆中取走 k 颗石子。该位由以下各项相加得到：允许取光计 1，允许剩下一堆计 2，允许剩下两堆计 4。小数点前为 4 表示允许不取石子而直接分成两堆。</translation>
    </message>
    <message>
        <source>In kayles, a move takes one stone or two neighbours from anywhere in a row, which may split it.</source>
        <translation>在 kayles 中，每步从一排石子的任意位置取走一颗或相邻的两颗，这一排可能因此断开。</translation>
    </message>
    <message>
        <source>In dawson, a move takes a stone from a row together with its neighbours, which may split the row.</source>
        <translation>在 dawson 中，每步从一排石子中取走一颗及与它相邻的石子，这一排可能因此断开。</translation>
    </message>
    <message>
        <source>In grundy, a move splits one heap into two of different sizes.</source>
        <translation>在 grundy 中，每步把一堆分成大小不同的两堆。</translation>
    </message>
    <message>
        <source>In lasker, a move takes one stone or more from one heap, or splits one heap in two.</source>
        <translation>在 lasker 中，每步从一堆中取走至少一颗石子，或把一堆分成两堆。</translation>
    </message>
    <message>
        <source>In wythoff, a move lowers one of the two numbers, or both by the same amount.</source>
        <translation>在 wythoff 中，每步减小两个数中的一个，或把两个数减去相同的量。</translation>
    </message>
    <message>
        <source>In stairs, a move brings one stone or more from one step down to the next. Stones that leave step 1 are out of the game.</source>
        <translation>在 stairs 中，每步把一级台阶上的至少一颗石子移到下一级。从台阶 1 移下的石子退出游戏。</translation>
    </message>
    <message>
        <source>In coins, a move slides one coin to the left, and never onto or past another.</source>
        <translation>在 coins 中，每步把一枚硬币向左滑动，不能与其他硬币同格，也不能越过它们。</translation>
    </message>
    <message>
        <source>On a graph with arrows, a move slides one token along one arrow.</source>
        <translation>在有向图上，每步把一枚棋子沿一条有向边移动。</translation>
    </message>
    <message>
        <source>In a sum of games, a move is made in exactly one of them.</source>
        <translation>在游戏的组合中，每步恰好在一个子游戏中操作。</translation>
    </message>
    <message>
        <source>Under upto(k) or moore(k), a move is made in from 1 to k heaps or other parts at once. The heaps of moore are those of nim.</source>
        <translation>在 upto(k) 或 moore(k) 规则下，每步同时在 1 到 k 个堆或其他子游戏中操作。moore 中的各堆按 nim 的规则取子。</translation>
    </message>
    <message>
        <source>Two players take turns, and whoever cannot move loses.</source>
        <translation>双方轮流操作，无法操作的一方输。</translation>
    </message>
    <message>
        <source>In a game marked misere, whoever cannot move wins.</source>
        <translation>在标有 misere 的游戏中，无法操作的一方赢。</translation>
    </message>
    <message>
        <source>Endless play is a draw.</source>
        <translation>对局永不结束则为平局。</translation>
    </message>
    <message>
        <source>In a Shannon game, Short claims a free edge and Cut deletes one, in turn. Short wins by joining the two terminals with claimed edges, and Cut by making that impossible.</source>
        <translation>在香农开关游戏中，双方轮流操作：连接方占据一条尚未走过的边，切断方则删除一条这样的边。连接方用已占据的边连通两个端点即获胜，切断方使其无法连通即获胜。</translation>
    </message>
    <message>
        <source>The expression passes the limit of %1 operations.</source>
        <translation>表达式超过了 %1 次运算的上限。</translation>
    </message>
    <message>
        <source>The subgraphs and their members pass the limit of %1 entries. Write the edges without subgraphs.</source>
        <translation>子图及其成员超过了 %1 项的上限。请不用子图直接写出各边。</translation>
    </message>
    <message>
        <source>This row passes the limit of %1 fields. Write one edge a row.</source>
        <translation>这一行超过了 %1 个字段的上限。请每行写一条边。</translation>
    </message>
    <message>
        <source>A heap of %1 can become only %2, with the value %3.</source>
        <translation>%1 颗的堆只能变成 %2，其SG值为 %3。</translation>
    </message>
    <message>
        <source>From %1 you can move only to %2, with the value %3.</source>
        <translation>从 %1 只能走到 %2，其SG值为 %3。</translation>
    </message>
    <message>
        <source>The token is on %1, which is N</source>
        <translation>棋子在 N 点 %1 上</translation>
    </message>
    <message>
        <source>From an N some move leads to a P. From there the opponent can only move to an N again, and so never makes the last move.</source>
        <translation>从 N 点总有一步能走到 P 点。对手从那里只能再走到 N 点，所以最后一步不会是对手走的。</translation>
    </message>
    <message>
        <source>The token is on %1, which is P</source>
        <translation>棋子在 P 点 %1 上</translation>
    </message>
    <message>
        <source>Every move from a P leads to an N, and from there the opponent can move to a P again. The game ends at a P, on this player’s turn.</source>
        <translation>从 P 点的每一步都走到 N 点，对手又能从那里走回 P 点。游戏在 P 点结束，那时正轮到这一方。</translation>
    </message>
    <message>
        <source>Written out for every vertex and edge, the names and labels pass the limit of %1 bytes. Use shorter ones.</source>
        <translation>为每个顶点与每条边写出名称与标签后，总量超过了 %1 字节的上限。请使用更短的名称与标签。</translation>
    </message>
    <message>
        <source>The name of a vertex passes the limit of %1 bytes. This may not be a graph at all.</source>
        <translation>某个顶点的名称超过了 %1 字节的上限。这可能根本不是一个图。</translation>
    </message>
    <message>
        <source>This game has no tokens.</source>
        <translation>这个游戏没有棋子。</translation>
    </message>
    <message>
        <source>This game has no terminals.</source>
        <translation>这个游戏没有端点。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Tokens on a graph</source>
        <translation>图上的棋子</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Tokens on</source>
        <translation>棋子位置</translation>
    </message>
    <message>
        <source>A directed graph, and the vertices that carry tokens</source>
        <translation>有向图，以及放有棋子的顶点</translation>
    </message>
    <message>
        <source>Empty graph</source>
        <translation>空白图</translation>
    </message>
    <message>
        <source>P and N on a graph</source>
        <translation>图上的 P 与 N</translation>
    </message>
    <message>
        <source>Values by mex</source>
        <translation>用 mex 求SG值</translation>
    </message>
    <message>
        <source>Take at most</source>
        <translation>最多取</translation>
    </message>
    <message>
        <source>Take within bounds</source>
        <translation>限定取子范围</translation>
    </message>
    <message>
        <source>Take at least</source>
        <translation>最少取</translation>
    </message>
    <message>
        <source>A limit for each heap</source>
        <translation>每堆各有上限</translation>
    </message>
    <message>
        <source>Take an amount from a set</source>
        <translation>按集合取子</translation>
    </message>
    <message>
        <source>Amounts, or squares, primes, fibonacci, powers</source>
        <translation>可取数量，或 squares、primes、fibonacci、powers</translation>
    </message>
    <message>
        <source>Take by a condition</source>
        <translation>按条件取子</translation>
    </message>
    <message>
        <source>Take k from n if</source>
        <translation>从 n 颗中取 k 颗的条件</translation>
    </message>
    <message>
        <source>Split by a condition</source>
        <translation>按条件分堆</translation>
    </message>
    <message>
        <source>Replace n by a and b if</source>
        <translation>把 n 换成 a 与 b 的条件</translation>
    </message>
    <message>
        <source>Octal game</source>
        <translation>八进制游戏</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles 游戏</translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation>Dawson 棋</translation>
    </message>
    <message>
        <source>Grundy’s game</source>
        <translation>Grundy 游戏</translation>
    </message>
    <message>
        <source>Lasker’s Nim</source>
        <translation>Lasker Nim</translation>
    </message>
    <message>
        <source>Nim: take any number from one heap</source>
        <translation>Nim：从一堆中取任意多颗</translation>
    </message>
    <message>
        <source>Take 1 to 3 stones</source>
        <translation>取 1 至 3 颗石子</translation>
    </message>
    <message>
        <source>Take a square. There are also primes, fibonacci and powers.</source>
        <translation>所取数量为平方数。还可用 primes、fibonacci 与 powers。</translation>
    </message>
    <message>
        <source>Take k from a heap of n where the condition holds</source>
        <translation>条件成立时，可从 n 颗的堆中取 k 颗</translation>
    </message>
    <message>
        <source>Replace n by heaps a and b where the condition holds</source>
        <translation>条件成立时，可把 n 颗的堆换成 a 颗与 b 颗的两堆</translation>
    </message>
    <message>
        <source>An octal game</source>
        <translation>八进制游戏</translation>
    </message>
    <message>
        <source>Kayles. There are also dawson, grundy and lasker.</source>
        <translation>Kayles 游戏。还可用 dawson、grundy 与 lasker。</translation>
    </message>
    <message>
        <source>Sums of games</source>
        <translation>游戏的组合</translation>
    </message>
    <message>
        <source>Subtraction games</source>
        <translation>减法游戏</translation>
    </message>
    <message>
        <source>Two trees took %2 s on the largest board so far. Edges: %1. Positions looked at: %3.</source>
        <translation>两棵树法在目前最大的棋盘上用时 %2 秒。边数：%1。考察的局面数：%3。</translation>
    </message>
    <message>
        <source>Search took %2 s on the largest board so far. Edges: %1. Positions looked at: %3.</source>
        <translation>搜索在目前最大的棋盘上用时 %2 秒。边数：%1。考察的局面数：%3。</translation>
    </message>
    <message>
        <source>All boards are measured.</source>
        <translation>所有棋盘均已测完。</translation>
    </message>
    <message>
        <source>Packing trees on the next board…</source>
        <translation>正在为下一个棋盘构造两棵树…</translation>
    </message>
    <message>
        <source>Searching the next board…</source>
        <translation>正在搜索下一个棋盘…</translation>
    </message>
    <message>
        <source>Without brute force</source>
        <translation>不用穷举</translation>
    </message>
    <message>
        <source>Who wins Bridg-it? Both methods are timed on this computer, now.</source>
        <translation>搭桥棋谁会赢？现在就在这台电脑上实测两种方法的用时。</translation>
    </message>
    <message>
        <source>Chart of the time that each method takes</source>
        <translation>各方法的用时图表</translation>
    </message>
    <message>
        <source>The next board was not decided within %1 s.</source>
        <translation>下一个棋盘未能在 %1 秒内判定胜负。</translation>
    </message>
    <message>
        <source>A Shannon game, and its two terminals</source>
        <translation>香农开关游戏及其两个端点</translation>
    </message>
    <message>
        <source>A game under way. Edges are numbered from 1.</source>
        <translation>进行中的对局。边从 1 开始编号。</translation>
    </message>
    <message>
        <source>Empty Shannon game</source>
        <translation>空白香农开关游戏</translation>
    </message>
    <message>
        <source>Short wins, whoever starts</source>
        <translation>无论谁先走，连接方必胜</translation>
    </message>
    <message>
        <source>Cut wins, whoever starts</source>
        <translation>无论谁先走，切断方必胜</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>谁先走谁必胜</translation>
    </message>
    <message>
        <source>Let Short start</source>
        <translation>连接方先走</translation>
    </message>
    <message>
        <source>Let Cut start</source>
        <translation>切断方先走</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Classes of Shannon games</source>
        <translation>香农开关游戏的分类</translation>
    </message>
    <message>
        <source>Winning as Short</source>
        <translation>作为连接方取胜</translation>
    </message>
    <message>
        <source>Winning as Cut</source>
        <translation>作为切断方取胜</translation>
    </message>
    <message>
        <source>Bridg-it by trees</source>
        <translation>用两棵树下搭桥棋</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Stones, from step 1 up</source>
        <translation>石子数（从台阶 1 起）</translation>
    </message>
    <message>
        <source>Cells with coins</source>
        <translation>有硬币的格子</translation>
    </message>
    <message>
        <source>Staircase Nim, from step 1 up</source>
        <translation>阶梯Nim，从台阶 1 起依次列出</translation>
    </message>
    <message>
        <source>Coins on these cells slide left without jumping</source>
        <translation>这些格子上的硬币向左滑动，不能越过其他硬币</translation>
    </message>
    <message>
        <source>Staircase Nim</source>
        <translation>阶梯Nim</translation>
    </message>
    <message>
        <source>First heap</source>
        <translation>第一堆</translation>
    </message>
    <message>
        <source>Second heap</source>
        <translation>第二堆</translation>
    </message>
    <message>
        <source>Take from one heap, or equally from both</source>
        <translation>从一堆中取，或从两堆中取同样多</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>走到 %1</translation>
    </message>
    <message>
        <source>part %1: %2 → %3</source>
        <translation>子游戏 %1：%2 → %3</translation>
    </message>
    <message>
        <source>That is not a move of this game.</source>
        <translation>这不是本游戏的合法走法。</translation>
    </message>
    <message>
        <source>No theorem decides this game.</source>
        <translation>没有定理能判定这个游戏的胜负。</translation>
    </message>
    <message>
        <source>Part %1 has no move, so its value is 0.</source>
        <translation>子游戏 %1 无路可走，所以SG值为 0。</translation>
    </message>
    <message>
        <source>The options of part %1 have the values %2.</source>
        <translation>子游戏 %1 各后继的SG值为 %2。</translation>
    </message>
    <message>
        <source>Part %1 has too many options to list. The least number missing among their values is %2.</source>
        <translation>子游戏 %1 的后继太多，无法一一列出。它们的SG值中未出现的最小自然数是 %2。</translation>
    </message>
    <message>
        <source>This game cannot be part of a sum.</source>
        <translation>这个游戏不能与其他游戏组合。</translation>
    </message>
    <message>
        <source>This game has no “misere” or “upto” form.</source>
        <translation>这个游戏没有“misere”或“upto”形式。</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>随意</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Heaps</source>
        <comment>their sizes</comment>
        <translation>各堆大小</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>毒</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>In chomp, the numbers are the rows of a bar. A move bites off a square with all above it and to its right. The poisoned corner cannot be taken.</source>
        <translation>在 chomp 中，各数字是巧克力每一行的长度。每步咬掉一格及其上方与右方的所有格子。有毒的角格不能吃。</translation>
    </message>
    <message>
        <source>A bar holds at most 10^18 squares in all.</source>
        <translation>一块巧克力总共最多有 10^18 格。</translation>
    </message>
    <message>
        <source>bite row %1, column %2</source>
        <translation>咬第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>Bite a square that is still there. The poisoned one cannot be taken.</source>
        <translation>请咬一个还在的格子。有毒的那一格不能吃。</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>巧克力</translation>
    </message>
    <message>
        <source>A bite takes a square with all above it and to its right. The poisoned square cannot be taken, so play ends when only it is left.</source>
        <translation>每一口咬掉一格及其上方与右方的所有格子。有毒的格子不能吃，所以只剩下它时游戏结束。</translation>
    </message>
    <message>
        <source>Only the poisoned square is left, so there is no bite and the value is 0.</source>
        <translation>只剩下有毒的格子，无处可咬，所以SG值为 0。</translation>
    </message>
    <message>
        <source>Each square is labelled with the value of the bar that biting it leaves, found in the same way from the smallest bars up. These values are %1.</source>
        <translation>每一格上标的是咬掉它之后剩下的巧克力的SG值，这些值是从最小的巧克力起用同样的方法求出的。它们是 %1。</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>Chomp（咬巧克力）</translation>
    </message>
    <message>
        <source>Chomp: bite a bar with these rows, but not its poisoned corner</source>
        <translation>Chomp：按各行长度给出巧克力，有毒的角格不能吃</translation>
    </message>
    <message>
        <source>number: the value that the bite leaves</source>
        <translation>数字：咬掉后的SG值</translation>
    </message>
    <message>
        <source>No row may be longer than the one before it, and the first needs a square for the poison, as in “chomp 4 4 2”.</source>
        <translation>每一行都不能长于前一行，且第一行至少要有一格放毒，例如“chomp 4 4 2”。</translation>
    </message>
    <message>
        <source>Lengths of the rows, the poisoned one first</source>
        <translation>各行长度，从有毒的一行起</translation>
    </message>
    <message>
        <source>List who wins, not the values</source>
        <translation>列出胜方，而不是SG值</translation>
    </message>
    <message>
        <source>Which test case of a contest input to read</source>
        <translation>读取竞赛输入中的第几组测试数据</translation>
    </message>
    <message>
        <source>No power of two is a multiple of 3, so no move keeps the remainder modulo 3. Taking 1 or 2 reaches each smaller remainder. Hence sg(n) = n mod 3.</source>
        <translation>2 的幂都不是 3 的倍数，所以没有一步能保持模 3 的余数不变；而取 1 或 2 可以到达每个更小的余数。因此 sg(n) = n mod 3。</translation>
    </message>
    <message>
        <source>Sibert and Conway proved that Kayles has the same winner under misère play as under normal play, with a list of exceptions. Those have only rows of 1, 4, 5, 9, 12, 17, 20 and 25.</source>
        <translation>Sibert 与 Conway 证明：除一份例外清单外，Kayles 在反常规则下与正常规则下胜负相同。例外局面只含长度为 1、4、5、9、12、17、20、25 的排。</translation>
    </message>
    <message>
        <source>Under normal play the value of a staircase is the xor of its odd steps, which here is %1.</source>
        <translation>正常规则下，阶梯的SG值等于各奇数台阶上石子数的异或和，这里是 %1。</translation>
    </message>
    <message>
        <source>The gaps to the left of the coins, counted from the rightmost coin, are the steps of a staircase. Only the odd steps count.</source>
        <translation>从最右边的硬币数起，各枚硬币左侧的间隔就是各级台阶。只有奇数台阶起作用。</translation>
    </message>
    <message>
        <source>No formula for the values is known. A table of all nearer squares gives this one the value %1.</source>
        <translation>SG值没有已知的公式。对更靠近角落的所有格子打表，可得此格的SG值为 %1。</translation>
    </message>
    <message>
        <source>Under normal play the losing squares are (⌊kφ⌋, ⌊kφ⌋+k) and their mirror images, where φ is the golden ratio. Misère play has six exceptions: (0, 1), (1, 0) and (2, 2) lose in place of (0, 0), (1, 2) and (2, 1).</source>
        <translation>正常规则下，必败格是 (⌊kφ⌋, ⌊kφ⌋+k) 及其对称格，其中 φ 是黄金分割比。反常规则下有六个例外：必败格是 (0, 1)、(1, 0) 与 (2, 2)，而不是 (0, 0)、(1, 2) 与 (2, 1)。</translation>
    </message>
    <message>
        <source>%1 under normal play</source>
        <translation>正常规则下的 %1</translation>
    </message>
    <message>
        <source>Play can go round a cycle, but the opponent can force it to end.</source>
        <translation>对局可能绕环进行，但对手可以迫使它结束。</translation>
    </message>
    <message>
        <source>Working back from the end, a position is won if some move leads to a lost one, and lost if it has moves and all lead to won ones.</source>
        <translation>从终局倒推：有一步能走到必败局面的是必胜局面；有路可走但每一步都走到必胜局面的是必败局面。</translation>
    </message>
    <message>
        <source>Play can reach a cycle, so some part has no Sprague-Grundy value.</source>
        <translation>对局可能进入环，所以有的子游戏没有SG值。</translation>
    </message>
    <message>
        <source>This is misère play: whoever cannot move wins.</source>
        <translation>这是反常规则：无法操作的一方获胜。</translation>
    </message>
    <message>
        <source>A move can split part %1, so the values of normal play do not decide this game.</source>
        <translation>一步可以把子游戏 %1 拆开，所以正常规则下的SG值不能判定此局。</translation>
    </message>
    <message>
        <source>The winning move is “%1”. Every reply to it has a winning answer.</source>
        <translation>必胜走法是“%1”。此后无论对手怎么走，都有取胜的应对。</translation>
    </message>
    <message>
        <source>The winning move is “%1”. The opponent then has no move.</source>
        <translation>必胜走法是“%1”。此后对手无路可走。</translation>
    </message>
    <message>
        <source>No move wins, but “%1” leaves the opponent no win either.</source>
        <translation>没有必胜走法，但走“%1”之后对手也无法取胜。</translation>
    </message>
    <message>
        <source>If the opponent replies “%1”, answer “%2”. The opponent is lost again.</source>
        <translation>如果对手走“%1”，就走“%2”应对。对手再次处于必败局面。</translation>
    </message>
    <message>
        <source>The move “%1” is refuted by “%2”.</source>
        <translation>走“%1”会被“%2”化解。</translation>
    </message>
    <message>
        <source>Whoever then plays “%1” has made the last move, and loses.</source>
        <translation>此时走“%1”的一方走了最后一步，因而告负。</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <translation>剩下 %1。</translation>
    </message>
    <message>
        <source>Each of the other moves has a winning answer too.</source>
        <translation>对其余每种走法，也都有取胜的应对。</translation>
    </message>
    <message>
        <source>Some move leaves the opponent lost, whatever the reply.</source>
        <translation>存在一种走法，使对手无论如何应对都会输。</translation>
    </message>
    <message>
        <source>Every move leaves the opponent a win.</source>
        <translation>无论走哪一步，对手都能取胜。</translation>
    </message>
    <message>
        <source>Any that remain are draws.</source>
        <translation>剩下的局面都是平局。</translation>
    </message>
    <message>
        <source>There is only one part, so moving in several at once changes nothing.</source>
        <translation>只有一个子游戏，所以允许同时操作多个子游戏并无影响。</translation>
    </message>
    <message>
        <source>The rule for misère Nim needs every position of value 0 that has a move to have one to value 1. In part %1, the position %2 has none.</source>
        <translation>反常 Nim 的判定要求：SG值为 0 且有路可走的局面，都能走到SG值为 1 的局面。子游戏 %1 中的局面 %2 做不到。</translation>
    </message>
    <message>
        <source>The rule for misère Nim holds only for some games, and part %1 is too large to check.</source>
        <translation>反常 Nim 的判定只对某些游戏成立，而子游戏 %1 太大，无法验证。</translation>
    </message>
    <message>
        <source>If no value exceeds 1, the player to move loses exactly when their xor is 1. Otherwise that player loses exactly when it is 0.</source>
        <translation>如果所有SG值都不超过 1，先手必败当且仅当它们的异或和为 1；否则，先手必败当且仅当异或和为 0。</translation>
    </message>
    <message>
        <source>The value under normal play is %1</source>
        <translation>正常规则下的SG值为 %1</translation>
    </message>
    <message>
        <source>No value exceeds 1, and their xor is %1</source>
        <translation>所有SG值都不超过 1，其异或和为 %1</translation>
    </message>
    <message>
        <source>Some value exceeds 1, and the xor is %1</source>
        <translation>有SG值大于 1，异或和为 %1</translation>
    </message>
    <message>
        <source>Take part %1 from the value %2 to %3. Then the rule says that the opponent loses.</source>
        <translation>把子游戏 %1 的SG值从 %2 变为 %3。这样按照判定，对手必败。</translation>
    </message>
    <message>
        <source>Under normal play the player to move would lose here.</source>
        <translation>在正常规则下，此局先手必败。</translation>
    </message>
    <message>
        <source>Under normal play the player to move would win here.</source>
        <translation>在正常规则下，此局先手必胜。</translation>
    </message>
    <message>
        <source>This position is one of the exceptions, so misère play has the other winner.</source>
        <translation>此局面属于例外，所以反常规则下胜负相反。</translation>
    </message>
    <message>
        <source>This position is not an exception, so misère play has the same winner.</source>
        <translation>此局面不属于例外，所以反常规则下胜负相同。</translation>
    </message>
    <message>
        <source>Smith’s theorem extends values to play that can cycle. A position gets the least value m that its options lack, if each option with no value has a move to the value m. Any other position is infinite.</source>
        <translation>Smith 定理把SG值推广到有环的游戏。设 m 是某局面的后继中未出现的最小值；如果每个没有值的后继都能走到值为 m 的局面，该局面的值就是 m。其他局面的值为无穷。</translation>
    </message>
    <message>
        <source>Part %1 can cycle, and its extended value is %2.</source>
        <translation>子游戏 %1 可能绕环，其推广的SG值为 %2。</translation>
    </message>
    <message>
        <source>Part %1 is infinite. The finite values among its options are {%2}.</source>
        <translation>子游戏 %1 的值为无穷。其后继中的有限值为 {%2}。</translation>
    </message>
    <message>
        <source>No part is infinite, so the player to move loses if the xor is 0, and wins otherwise.</source>
        <translation>没有值为无穷的子游戏，所以异或和为 0 时先手必败，否则先手必胜。</translation>
    </message>
    <message>
        <source>One part is infinite. The player to move wins if it has an option whose value is the xor of the other parts. Otherwise the game is a draw.</source>
        <translation>有一个子游戏的值为无穷。如果它有某个后继的值等于其余子游戏的异或和，先手必胜；否则为平局。</translation>
    </message>
    <message>
        <source>Two parts or more are infinite. No move makes both finite, so the game is a draw.</source>
        <translation>至少有两个子游戏的值为无穷。一步无法使两者都变为有限，所以是平局。</translation>
    </message>
    <message>
        <source>The xor of the finite values is %1</source>
        <translation>各有限值的异或和为 %1</translation>
    </message>
    <message>
        <source>The xor of these values is %1.</source>
        <translation>这些SG值的异或和为 %1。</translation>
    </message>
    <message>
        <source>The xor of all the finite values is %1.</source>
        <translation>所有有限值的异或和为 %1。</translation>
    </message>
    <message>
        <source>This position has no explanation “%1”. In the order of their numbers, it has: %2.</source>
        <translation>此局面没有名为“%1”的讲解。按编号顺序，它有：%2。</translation>
    </message>
    <message>
        <source>This needs more than the %1 MB that the window gives to one search or table. The command line allows more. Or try fewer tokens or smaller parts.</source>
        <translation>这需要的内存超过了窗口分配给一次搜索或一张表的 %1 MB。命令行的上限更高；也可以减少棋子或缩小各子游戏。</translation>
    </message>
    <message>
        <source>Directed and undirected edges are mixed, first at the edge from “%1” to “%2”. Choose one reading with “--as digraph” or “--as shannon”.</source>
        <translation>有向边与无向边混在一起，最早出现在从“%1”到“%2”的边。请用“--as digraph”或“--as shannon”选择一种读法。</translation>
    </message>
    <message>
        <source>Edges that are drawn backward or both ways were read as their arrows point: %1.</source>
        <translation>反向或双向绘制的边已按箭头方向读取，共 %1 条。</translation>
    </message>
    <message>
        <source>What is invisible, or only the box round a group, was left out (vertices: %1, edges: %2).</source>
        <translation>已略去不可见的元素与分组框（顶点：%1，边：%2）。</translation>
    </message>
    <message>
        <source>Each row was read as a vertex and the vertices that it leads to.</source>
        <translation>每一行都读作一个顶点及其指向的各顶点。</translation>
    </message>
    <message>
        <source>The other rows are a vertex, a colon and the vertices that it leads to. Write this row like them.</source>
        <translation>其他各行的格式是：顶点、冒号、它指向的各顶点。请按同样的格式书写此行。</translation>
    </message>
    <message>
        <source>No row is an edge. If “%1” is meant as one, put a space or “-&gt;” between its ends. If it is one vertex, put it in quotation marks.</source>
        <translation>没有任何一行是边。如果“%1”表示一条边，请在两端之间加空格或“-&gt;”；如果它是一个顶点，请加上引号。</translation>
    </message>
    <message>
        <source>This is a contest input whose test cases number %1. Choose one of them, as in “--case 1”.</source>
        <translation>这是竞赛题的输入，共有 %1 组测试数据。请选择其中一组，如“--case 1”。</translation>
    </message>
    <message>
        <source>--case is for a count of test cases over that many graphs or rows of heaps, and this input is not one.</source>
        <translation>--case 适用于先给出测试数据组数、再给出相应数量的图或石子堆的输入，而此输入并非如此。</translation>
    </message>
    <message>
        <source>Test case %1 of %2 was read.</source>
        <translation>已读取第 %1 组测试数据（共 %2 组）。</translation>
    </message>
    <message>
        <source>A heap is lost exactly when its value is 0.</source>
        <translation>一堆必败当且仅当它的SG值为 0。</translation>
    </message>
    <message>
        <source>Under misère play a heap of a subtraction game is lost exactly when its value under normal play is 1.</source>
        <translation>在反常规则下，减法游戏的一堆必败当且仅当它在正常规则下的SG值为 1。</translation>
    </message>
    <message>
        <source>This is a %1 file, which Nimbridge does not read. Save the graph as DOT, GraphML or a list of edges.</source>
        <translation>这是 %1 文件，Nimbridge 无法读取。请将图另存为 DOT、GraphML 或边列表。</translation>
    </message>
    <message>
        <source>This seems to be an adjacency matrix, which Nimbridge does not read. Write one edge a row, as in “1 2”, or use “--as heaps” if these are heaps.</source>
        <translation>这像是邻接矩阵，Nimbridge 无法读取。请每行写一条边，如“1 2”；如果这些是石子堆，请使用“--as heaps”。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: the disk is full. Make room, or choose another disk.</source>
        <translation>无法写入“%1”：磁盘已满。请腾出空间或选择其他磁盘。</translation>
    </message>
    <message>
        <source>“%1” is the file that the position was read from, and would be lost. Give the output another name.</source>
        <translation>“%1”正是读取局面所用的文件，覆盖后将会丢失。请为输出另取一个名字。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are the same file, so one output would replace the other.</source>
        <translation>“%1”与“%2”是同一个文件，一个输出会覆盖另一个。</translation>
    </message>
    <message>
        <source>Numbered files of an earlier, longer export are still there, and were not changed: %1.</source>
        <translation>先前一次更长的导出留下的编号文件仍然存在，且未被改动：%1。</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program since it was opened.</source>
        <translation>“%1”在打开之后已被其他程序修改。</translation>
    </message>
    <message>
        <source>TeX may leave out these characters, for which the file loads no font: %1. Export a PDF and include that.</source>
        <translation>该文件没有为这些字符加载字体，TeX 可能会漏掉它们：%1。请改为导出 PDF 再插入。</translation>
    </message>
    <message>
        <source>The figure has letters that pdflatex lacks. Compile it with lualatex, and load a font that has these: %1.</source>
        <translation>图中有 pdflatex 不支持的字符。请用 lualatex 编译，并加载包含这些字符的字体：%1。</translation>
    </message>
    <message>
        <source>The encoding is missing because this Qt was built without ICU. Save the file as UTF-8.</source>
        <translation>此 Qt 构建时未包含 ICU，因此没有该编码。请将文件另存为 UTF-8。</translation>
    </message>
    <message>
        <source>coin, which slides to the left</source>
        <translation>硬币，只能向左滑动</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>奇</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶</translation>
    </message>
    <message>
        <source>to win, take these from one heap</source>
        <translation>任选一堆取走这些即必胜</translation>
    </message>
    <message>
        <source>A move takes stones from one heap. The amounts allowed: %1.</source>
        <translation>每步从一堆中取石子。允许取的数量：%1。</translation>
    </message>
    <message>
        <source>Nim and its kin, and the binary columns that win them</source>
        <translation>Nim 类游戏，用二进制取胜</translation>
    </message>
    <message>
        <source>Take 1, 3 or 4</source>
        <translation>取 1、3 或 4 颗</translation>
    </message>
    <message>
        <source>Sprague-Grundy chart</source>
        <translation>SG值图表</translation>
    </message>
    <message>
        <source>Build the values bar by bar, and guess the pattern</source>
        <translation>逐个求值，猜出规律</translation>
    </message>
    <message>
        <source>Take 2 to 4</source>
        <translation>取 2 至 4 颗</translation>
    </message>
    <message>
        <source>Take a square</source>
        <translation>取平方数颗</translation>
    </message>
    <message>
        <source>merged by Short</source>
        <translation>被连接方合并</translation>
    </message>
    <message>
        <source>one half</source>
        <translation>一半</translation>
    </message>
    <message>
        <source>the other half</source>
        <translation>另一半</translation>
    </message>
    <message>
        <source>virtual edge</source>
        <translation>虚边</translation>
    </message>
    <message>
        <source>✕ does not fit</source>
        <translation>✕ 放不进</translation>
    </message>
    <message>
        <source>Tree %1 lacks one edge, so it is in two halves. Each half is shaded.</source>
        <translation>树 %1 缺一条边，因此断成了两半。两半各用阴影标出。</translation>
    </message>
    <message>
        <source>Contract it. The halves meet in the merged vertex, and the other tree only gets shorter. Short has two whole trees again.</source>
        <translation>把它收缩。两半在合并后的顶点处相接，另一棵树只是变小了。连接方又有了两棵完整的树。</translation>
    </message>
    <message>
        <source>Without it, neither set holds a cycle or a path between the terminals. One claim can make at most one, and Cut will break that too.</source>
        <translation>删除它之后，两个集合都不含环或两端点间的路径。占据一条边至多再形成一个，切断方同样能将其破坏。</translation>
    </message>
    <message>
        <source>The lemma</source>
        <translation>引理</translation>
    </message>
    <message>
        <source>Cut’s graph</source>
        <translation>切断方的图</translation>
    </message>
    <message>
        <source>The lemma: if two trees have the same vertices and one loses an edge, an edge of the other joins its halves.</source>
        <translation>引理：若两棵树的顶点相同，其中一棵失去一条边，则另一棵必有一条边连接它的两半。</translation>
    </message>
    <message>
        <source>The lemma needs two trees that share no edge and hold both terminals. Short cannot get them here.</source>
        <translation>引理需要两棵没有公共边且都含两个端点的树。连接方在这里得不到这样的树。</translation>
    </message>
    <message>
        <source>Trees A and B have the same vertices, and share no edge.</source>
        <translation>树 A 与树 B 的顶点相同，且没有公共边。</translation>
    </message>
    <message>
        <source>After one claim, Short has trees A and B. They have the same vertices, and share no edge.</source>
        <translation>占据一条边之后，连接方得到树 A 与树 B。它们的顶点相同，且没有公共边。</translation>
    </message>
    <message>
        <source>Suppose that Cut deletes edge %1, of tree A.</source>
        <translation>假设切断方删除树 A 中的边 %1。</translation>
    </message>
    <message>
        <source>Tree B is whole, so one of its edges must cross from one half to the other. Edge %1 does, and Short claims it.</source>
        <translation>树 B 是完整的，所以它必有一条边横跨两半。边 %1 就是这样的边，连接方占据它。</translation>
    </message>
    <message>
        <source>Cut builds bridges between neighbouring square dots, to join the left to the right. These are all the bridges that Cut could build.</source>
        <translation>切断方在相邻的方点之间搭桥，力图连通左右两侧。这些是切断方可能搭的全部桥。</translation>
    </message>
    <message>
        <source>Collapse the left side into one vertex s′, and the right side into t′.</source>
        <translation>把左侧各点并为一个顶点 s′，把右侧各点并为 t′。</translation>
    </message>
    <message>
        <source>Each face of Short’s graph holds one vertex of Cut’s, and each edge crosses one of Cut’s, as edge %1 does. Cut’s graph is the dual of Short’s.</source>
        <translation>连接方的图中，每个面含有切断方的一个顶点，每条边都像边 %1 那样恰与切断方的一条边相交。两图互为对偶。</translation>
    </message>
    <message>
        <source>So Cut plays a Shannon game too, and wants to join s′ to t′. It is Short’s graph, turned through a right angle.</source>
        <translation>可见切断方也在玩香农开关游戏，目标是连通 s′ 与 t′。把连接方的图旋转 90°，就得到切断方的图。</translation>
    </message>
    <message>
        <source>Draw your own network</source>
        <translation>自己画无向图</translation>
    </message>
    <message>
        <source>P: mover loses</source>
        <translation>P：先手必败</translation>
    </message>
    <message>
        <source>So the whole game is searched instead. Positions that play can reach: %1.</source>
        <translation>因此改为搜索整个游戏。可到达的局面数：%1。</translation>
    </message>
    <message>
        <source>The rule for misère play uses the values of normal play, so find those first.</source>
        <translation>反常规则下的判定要用到正常规则下的SG值，所以先求这些值。</translation>
    </message>
    <message>
        <source>Here no move splits a part, and wherever the value is 0 and a move is left, some move makes it 1. Such a game is played like Nim, except that the winner ends on the value 1 instead of 0.</source>
        <translation>这里任何一步都不会拆分一个子游戏；值为 0 且还能走的局面，总有一步能使值变为 1。这样的游戏可按 Nim 来下，只是胜方最后留下的值是 1 而不是 0。</translation>
    </message>
    <message>
        <source>So under misère play the player to move loses exactly when the value is 1.</source>
        <translation>所以在反常规则下，先手必败当且仅当SG值为 1。</translation>
    </message>
    <message>
        <source>The rows do not fit this header (vertices: %1, edges: %2). Correct it, or read the first row as an edge (“--header no” on the command line).</source>
        <translation>各行与表头不符（顶点数：%1，边数：%2）。请改正，或把第一行当作一条边来读（命令行中用“--header no”）。</translation>
    </message>
    <message>
        <source>An edge has two ends, but this row has %1 fields. If the others are weights, name the columns in a header such as “from,to,weight”. If this is an adjacency list, put a colon after each row’s first name. Quote a name that holds a separator.</source>
        <translation>一条边只有两端，而这一行有 %1 个字段。若其余字段是权值，请在表头中给各列命名，如“from,to,weight”。若这是邻接表，请在每行第一个名字后加冒号。含分隔符的名字请加引号。</translation>
    </message>
    <message>
        <source>The first edge, “%2” → “%3”, shares no name with the rest. Is line %1 a title? If so, read the first row as a header (“--header yes” on the command line).</source>
        <translation>第一条边“%2” → “%3”与其余各边没有共同的名字。第 %1 行是标题吗？若是，请把第一行当作表头来读（命令行中用“--header yes”）。</translation>
    </message>
    <message>
        <source>Each move is made in just one of the games.</source>
        <translation>每步只在一个子游戏中操作。</translation>
    </message>
    <message>
        <source>One move may change up to %1 parts.</source>
        <translation>一步最多可以改变 %1 个子游戏。</translation>
    </message>
    <message>
        <source>No move wins here against best play. Play on, and hope for a slip.</source>
        <translation>对手若采用最优策略，这里没有必胜走法。可以继续下，等对手失误。</translation>
    </message>
    <message>
        <source>In Bridg-it, Short joins two neighbouring round dots and Cut two square ones, in turn. No two bridges may cross. Short wins by joining bottom to top, and Cut by joining left to right.</source>
        <translation>在搭桥棋中，双方轮流搭桥：连接方连接两个相邻的圆点，切断方连接两个相邻的方点。任何两座桥都不能交叉。连接方连通上下即胜，切断方连通左右即胜。</translation>
    </message>
    <message>
        <source>Which claims win?</source>
        <translation>占据哪些边能赢？</translation>
    </message>
    <message>
        <source>Can you cut it?</source>
        <translation>你能切断它吗？</translation>
    </message>
    <message>
        <source>The Wheatstone bridge</source>
        <translation>惠斯通电桥</translation>
    </message>
    <message>
        <source>Write a figure, the steps of an explanation, or a lesson</source>
        <translation>导出插图、讲解步骤或课文</translation>
    </message>
    <message>
        <source>Put the steps, the moves or the lesson on A4 sheets</source>
        <translation>把讲解步骤、对局或课文排在 A4 纸上</translation>
    </message>
    <message>
        <source>How many numbered papers to make, with one key (1)</source>
        <translation>生成多少份带编号的试卷，共用一份答案（1）</translation>
    </message>
    <message>
        <source>Keep only problems of this level of practice, or harder (1)</source>
        <translation>只保留此练习级别或更难的题目（1）</translation>
    </message>
    <message>
        <source>The heading of each paper</source>
        <translation>每份试卷的标题</translation>
    </message>
    <message>
        <source>Click the thing that is to be highlighted.</source>
        <translation>请单击要高亮的对象。</translation>
    </message>
    <message>
        <source>Click an edge to colour it.</source>
        <translation>单击一条边为它涂色。</translation>
    </message>
    <message>
        <source>A label can have up to %1 characters.</source>
        <translation>文字批注最多 %1 个字符。</translation>
    </message>
    <message>
        <source>The label’s words. Put mathematics between dollar signs.</source>
        <translation>批注的文字。公式请放在美元符号之间。</translation>
    </message>
    <message>
        <source>The speaker’s notes</source>
        <translation>讲者备注</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>Paper %1</source>
        <translation>第 %1 份</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Click edges to make two trees on the same vertices, with both terminals among them.</source>
        <translation>单击各边，在同一组顶点（含两个端点）上构成两棵树。</translation>
    </message>
    <message>
        <source>Edge %1 closes a cycle in tree %2.</source>
        <translation>边 %1 使树 %2 出现了环。</translation>
    </message>
    <message>
        <source>Tree %1 does not join the terminals.</source>
        <translation>树 %1 没有连通两个端点。</translation>
    </message>
    <message>
        <source>Tree %1 does not join the ends of edge %2 of tree %3. Both must join the same vertices.</source>
        <translation>树 %1 没有连通树 %3 中边 %2 的两端。两棵树必须连通同一组顶点。</translation>
    </message>
    <message>
        <source>These trees win for Short, and the computer plays by them.</source>
        <translation>这两棵树保证连接方获胜，电脑将按它们来走。</translation>
    </message>
    <message>
        <source>Tree %1 lacks one edge, and Short, moving now, mends it with any of: %2. The computer plays by these trees.</source>
        <translation>树 %1 缺一条边，轮到连接方走，可用其中任一条补上：%2。电脑将按这两棵树来走。</translation>
    </message>
    <message>
        <source>A mark starts with one of: %1.</source>
        <translation>批注须以下列之一开头：%1。</translation>
    </message>
    <message>
        <source>This mark cannot be read. One looks like: arrow vertex &quot;a&quot; to edge 3.</source>
        <translation>无法读取此批注。示例：arrow vertex &quot;a&quot; to edge 3。</translation>
    </message>
    <message>
        <source>Expected a move, such as “2 to 5” for leaving 5 in the second heap, or the number of an edge.</source>
        <translation>此处应为一种走法，例如“2 to 5”（第二堆留下 5 颗），或一条边的编号。</translation>
    </message>
    <message>
        <source>Expected a place as two whole numbers, with commas between places.</source>
        <translation>此处应为由两个整数表示的位置，各位置之间用逗号分隔。</translation>
    </message>
    <message>
        <source>Expected the name of one of the position’s vertices, in double quotes.</source>
        <translation>此处应为局面中某个顶点的名称，并加双引号。</translation>
    </message>
    <message>
        <source>The position has nothing of this number.</source>
        <translation>局面中没有这个编号的对象。</translation>
    </message>
    <message>
        <source>The vertex “%1” has no place.</source>
        <translation>顶点“%1”没有位置。</translation>
    </message>
    <message>
        <source>The game is too long to keep for a position this large.</source>
        <translation>对这么大的局面而言，对局太长，无法保存。</translation>
    </message>
    <message>
        <source>The key “%1” cannot go with “view: states”.</source>
        <translation>键“%1”不能与“view: states”同时使用。</translation>
    </message>
    <message>
        <source>The last step of this explanation is number %1.</source>
        <translation>此讲解的最后一步是第 %1 步。</translation>
    </message>
    <message>
        <source>%1 is shown as typed: it has a command that is not known, or a brace or script out of place.</source>
        <translation>%1 按原样显示：其中有未知的命令，或括号、上下标位置不对。</translation>
    </message>
    <message>
        <source>The picture “%1” must be in the lesson’s folder, so save the lesson first.</source>
        <translation>图片“%1”必须在课文所在的文件夹中，请先保存课文。</translation>
    </message>
    <message>
        <source>The picture “%1” is not shown, because it is not in the lesson’s folder.</source>
        <translation>图片“%1”不在课文所在的文件夹中，因此未显示。</translation>
    </message>
    <message>
        <source>“%1” is not shown, because it cannot be read as PNG, JPEG or GIF.</source>
        <translation>“%1”无法按 PNG、JPEG 或 GIF 读取，因此未显示。</translation>
    </message>
    <message>
        <source>With this many problems on each, the number of papers must be from 1 to %1.</source>
        <translation>每份有这么多题时，试卷份数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>The families have no problem left that is not on this paper.</source>
        <translation>这些局面族中已没有不在这份试卷上的题目。</translation>
    </message>
    <message>
        <source>This position has more than %1 winning moves, which is more than a key can list.</source>
        <translation>此局面的必胜走法超过 %1 种，答案中无法列出。</translation>
    </message>
    <message>
        <source>This is not a saved set of papers, or its field “%1” is damaged.</source>
        <translation>这不是已保存的试卷组，或者其“%1”字段已损坏。</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>Mark %1 of the document is damaged. %2</source>
        <translation>文档中的第 %1 个批注已损坏。%2</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>Page %1 has %2 steps, of which the first %3 and the last are written.</source>
        <translation>第 %1 页共有 %2 步，只导出了前 %3 步与最后一步。</translation>
    </message>
    <message>
        <source>A lesson is written whole. It takes --handout, --hide-answers and --theme, and none of the options for one position.</source>
        <translation>课文总是整篇导出。它可用 --handout、--hide-answers 与 --theme，不能用针对单个局面的选项。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Misère play</source>
        <translation>反常规则</translation>
    </message>
    <message>
        <source>Your two trees prove that Short wins.</source>
        <translation>你的两棵树证明了连接方获胜。</translation>
    </message>
    <message>
        <source>Your two sets prove that Cut wins.</source>
        <translation>你的两个集合证明了切断方获胜。</translation>
    </message>
    <message>
        <source>Give Short every edge that you left uncoloured. The terminals must still be apart, and once they are glued together neither set may hold a cycle.</source>
        <translation>把没有涂色的边都让给连接方。此时两个端点必须仍不连通，而且把它们粘合后，两个集合都不能含环。</translation>
    </message>
    <message>
        <source>Look ahead: what does each side threaten, and can one move make two threats?</source>
        <translation>往前多看几步：双方各有什么威胁？能否一步造成两个威胁？</translation>
    </message>
    <message>
        <source>Colour two sets of edges, A and B, that prove who wins.</source>
        <translation>给两个边集 A、B 涂色，用它们证明谁获胜。</translation>
    </message>
    <message>
        <source>Give a formula for the value of %1.</source>
        <translation>写出 %1 的SG值的公式。</translation>
    </message>
    <message>
        <source>Give a condition that holds exactly when the player to move loses in %1.</source>
        <translation>写出 %1 先手必败的充要条件。</translation>
    </message>
    <message>
        <source>Build such a position on the board, or type one.</source>
        <translation>在棋盘上构造这样的局面，或直接输入。</translation>
    </message>
    <message>
        <source>Reduce this game to Nim: type the sizes of the heaps that its parts stand for.</source>
        <translation>把这个游戏化为 Nim：输入各子游戏对应的堆大小。</translation>
    </message>
    <message>
        <source>Which is the first false step of this argument?</source>
        <translation>这段论证最早错在哪一步？</translation>
    </message>
    <message>
        <source>The board shows one such pair of sets.</source>
        <translation>棋盘上显示了这样的一对集合。</translation>
    </message>
    <message>
        <source>One answer is: %1</source>
        <translation>一个答案是：%1</translation>
    </message>
    <message>
        <source>It is right in all %1 cases with numbers up to %2. Can you prove it for all?</source>
        <translation>在数值不超过 %2 的全部 %1 种情形中都正确。你能证明它总是成立吗？</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. Your formula gives %2, and the value is %3.</source>
        <translation>最小的反例是 %1。你的公式给出 %2，而SG值是 %3。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. The player to move loses there, and your condition is false.</source>
        <translation>最小的反例是 %1。此时先手必败，但你的条件不成立。</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. Your condition is true there, and the player to move does not lose.</source>
        <translation>最小的反例是 %1。此时你的条件成立，但先手并非必败。</translation>
    </message>
    <message>
        <source>That is a position of another game. Keep the rules, and change only the numbers or the graph.</source>
        <translation>这是另一个游戏的局面。请保持规则不变，只改数字或图。</translation>
    </message>
    <message>
        <source>Your position has the property.</source>
        <translation>你的局面具有这个性质。</translation>
    </message>
    <message>
        <source>Your position does not meet every condition. Its value is %1. Winning moves: %2.</source>
        <translation>你的局面没有满足全部条件。它的SG值是 %1。必胜走法数：%2。</translation>
    </message>
    <message>
        <source>Your position does not meet every condition. %2. Winning moves: %1.</source>
        <translation>你的局面没有满足全部条件。%2。必胜走法数：%1。</translation>
    </message>
    <message>
        <source>It plays like Nim with these heaps: %1.</source>
        <translation>它相当于各堆大小如下的 Nim：%1。</translation>
    </message>
    <message>
        <source>That has the right xor. Now give one heap for each part that counts.</source>
        <translation>异或和是对的。请再为每个起作用的子游戏各写一堆。</translation>
    </message>
    <message>
        <source>Those heaps make another game. Non-empty heaps that are right: %1.</source>
        <translation>这些堆构成的是另一个游戏。正确的非空堆数：%1。</translation>
    </message>
    <message>
        <source>Step %1 is false. %2</source>
        <translation>第 %1 步是错的。%2</translation>
    </message>
    <message>
        <source>Step %1 is sound. Look further on.</source>
        <translation>第 %1 步没有问题。请往后找。</translation>
    </message>
    <message>
        <source>Something has gone wrong before step %1.</source>
        <translation>在第 %1 步之前就已经出错了。</translation>
    </message>
    <message>
        <source>This exercise needs an unfinished Shannon game.</source>
        <translation>这道练习需要一局尚未结束的香农开关游戏。</translation>
    </message>
    <message>
        <source>This exercise needs a game of several parts that is solved by their xor.</source>
        <translation>这道练习需要一个由多个子游戏组成、可用异或和求解的游戏。</translation>
    </message>
    <message>
        <source>This exercise needs from two to six steps, and the number of the false one as its answer.</source>
        <translation>这道练习需要二至六个步骤，并以错误步骤的编号作为答案。</translation>
    </message>
    <message>
        <source>The answer that is given will not do. %1</source>
        <translation>所给的答案不正确。%1</translation>
    </message>
    <message>
        <source>The position on the board already has the property.</source>
        <translation>棋盘上的局面已经具有这个性质。</translation>
    </message>
    <message>
        <source>A mixed review</source>
        <translation>综合复习</translation>
    </message>
    <message>
        <source>No theorem is used here.</source>
        <translation>这里不使用任何定理。</translation>
    </message>
    <message>
        <source>The board now shows two forests that hold as many edges as any two can. How many more edges between the terminals could they take, if edges may pass from one to the other?</source>
        <translation>棋盘上现在显示了两个森林，其总边数已达到最大。若允许把边从一个森林移到另一个，它们还能再放入几条两端点间的边？</translation>
    </message>
    <message>
        <source>List the positions near the end, mark each as won or lost, and work back.</source>
        <translation>请列出接近终局的局面，逐个标为必胜或必败，再倒推。</translation>
    </message>
    <message>
        <source>The file to write: .svg .pdf .png .gif .dot .tikz .tex .html or .nimbridge</source>
        <translation>输出文件：.svg .pdf .png .gif .dot .tikz .tex .html 或 .nimbridge</translation>
    </message>
    <message>
        <source>This board stands still here. Play it on paper, or in Nimbridge.</source>
        <translation>这里的棋盘不能对弈。请在纸上或 Nimbridge 中下。</translation>
    </message>
    <message>
        <source>Work this one out on paper, and then compare.</source>
        <translation>请在纸上完成此题，再对照答案。</translation>
    </message>
    <message>
        <source>Type the position that your move leaves.</source>
        <translation>请输入你走完之后的局面。</translation>
    </message>
    <message>
        <source>The reply: %1.</source>
        <translation>对手的应对：%1。</translation>
    </message>
    <message>
        <source>No winning move leaves that. Change only the numbers that your move changes.</source>
        <translation>没有哪个必胜走法会留下这个局面。只修改你的走法所改变的数字。</translation>
    </message>
    <message>
        <source>The player to move</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>The other player</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>Neither: it is a draw</source>
        <translation>都不赢：平局</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation>请选择一步</translation>
    </message>
    <message>
        <source>Choose a move, or tap the board</source>
        <translation>请选择一步，或点击棋盘</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>更多提示</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✗ Not right</source>
        <translation>✗ 不正确</translation>
    </message>
    <message>
        <source>Type one whole number, 0 or more.</source>
        <translation>请输入一个不小于 0 的整数。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ 已复制</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language, as in the attribute lang of HTML.</extracomment>
        <translation>zh-Hans</translation>
    </message>
    <message>
        <source>A move takes from %1 to %2. Set the remainders modulo %3 round a circle: a move reaches just those that are at least %1 away. So in blocks of %1, a heap reaches every earlier block and never its own. By induction its value is the number of its block: sg(n) = ⌊(n mod %3) / %1⌋.</source>
        <translation>每步取 %1 至 %2 颗。把模 %3 的余数排成一圈：一步恰能走到相距至少 %1 的那些余数。每 %1 个分为一段，则一堆能走到前面的每一段，却走不到自己所在的段。由归纳法，它的值就是段的编号：sg(n) = ⌊(n mod %3) / %1⌋。</translation>
    </message>
    <message>
        <source>Expected the size of at least one heap, as in “nim 3 4 5” or “take(1..3) 21”. For a chart, put a letter there: “take(1..3) n”.</source>
        <translation>应至少给出一堆的大小，如“nim 3 4 5”或“take(1..3) 21”。要看图表，请在那里写一个字母：“take(1..3) n”。</translation>
    </message>
    <message>
        <source>The number of heaps is %1, which is not what was asked.</source>
        <translation>堆数是 %1，不符合要求。</translation>
    </message>
    <message>
        <source>The number of different sizes is %1, which is not what was asked.</source>
        <translation>不同大小的个数是 %1，不符合要求。</translation>
    </message>
    <message>
        <source>The total is %1, which is not what was asked.</source>
        <translation>总数是 %1，不符合要求。</translation>
    </message>
    <message>
        <source>The smallest number is %1, which is not what was asked.</source>
        <translation>最小的数是 %1，不符合要求。</translation>
    </message>
    <message>
        <source>The largest number is %1, which is not what was asked.</source>
        <translation>最大的数是 %1，不符合要求。</translation>
    </message>
    <message>
        <source>The number of vertices is %1, which is not what was asked.</source>
        <translation>顶点数是 %1，不符合要求。</translation>
    </message>
    <message>
        <source>The number of edges is %1, which is not what was asked.</source>
        <translation>边数是 %1，不符合要求。</translation>
    </message>
    <message>
        <source>Suppose that the mover bites only the far corner. Either that wins, or the opponent has a winning reply.</source>
        <translation>假设先手只咬掉最远的角。要么这一步能赢，要么对手有制胜的应对。</translation>
    </message>
    <message>
        <source>Say that the reply is this bite. Like every bite of a rectangle, it would have taken the far corner too.</source>
        <translation>比如应对是这一口。和矩形上的任何一口一样，它本来也会带走最远的角。</translation>
    </message>
    <message>
        <source>So the mover could have made that bite at once, and left the same bar. Either way the mover wins. This is strategy stealing: it names no move, so a search must find one.</source>
        <translation>所以先手本可以直接咬这一口，留下同样的形状。两种情况下先手都能赢。这就是策略窃取：它没有指出具体走法，得靠搜索来找。</translation>
    </message>
    <message>
        <source>The search finds that biting row %1, column %2 leaves the value 0.</source>
        <translation>搜索发现，咬第 %1 行第 %2 列会留下值 0。</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>− row</source>
        <translation>− 行</translation>
    </message>
    <message>
        <source>+ row</source>
        <translation>+ 行</translation>
    </message>
    <message>
        <source>− column</source>
        <translation>− 列</translation>
    </message>
    <message>
        <source>+ column</source>
        <translation>+ 列</translation>
    </message>
    <message>
        <source>Click a cell to fill it or to free it.</source>
        <translation>单击格子可将其占用或腾空。</translation>
    </message>
    <message>
        <source>In cram, a move lays a domino on two free cells, upright or flat. The numbers are the rows and columns; in braces, a dot is a free cell.</source>
        <translation>在 cram 中，一步把一张骨牌竖着或横着放在两个空格上。两个数是行数和列数；花括号中的点表示空格。</translation>
    </message>
    <message>
        <source>Lay a domino on two free cells, upright or flat.</source>
        <translation>把一张骨牌竖着或横着放在两个空格上。</translation>
    </message>
    <message>
        <source>Give the rows and the columns, each at least 1, or the cells in braces, as in “3 4” or “{..#|...}”.</source>
        <translation>请给出行数和列数（至少为 1），或在花括号中画出各格，例如“3 4”或“{..#|...}”。</translation>
    </message>
    <message>
        <source>“%1” is no cell. Write . for a free cell, # for a filled one, and | between rows.</source>
        <translation>“%1”不是格子。空格写作 .，已占的格子写作 #，行与行之间用 | 分隔。</translation>
    </message>
    <message>
        <source>All rows must be equally long. The first has cells: %1. This one has: %2.</source>
        <translation>各行必须等长。第一行有 %1 格，这一行有 %2 格。</translation>
    </message>
    <message>
        <source>A board has at most %1 cells.</source>
        <translation>棋盘最多有 %1 格。</translation>
    </message>
    <message>
        <source>A region with more cells than %1 is too large to search.</source>
        <translation>超过 %1 格的区域太大，无法搜索。</translation>
    </message>
    <message>
        <source>cover %1 and %2</source>
        <translation>盖住 %1 和 %2</translation>
    </message>
    <message>
        <source>A domino covers two free cells that share a side.</source>
        <translation>一张骨牌盖住两个有公共边的空格。</translation>
    </message>
    <message>
        <source>board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>region of %1</source>
        <translation>%1 所在区域</translation>
    </message>
    <message>
        <source>No domino fits across two regions, so each is a game of its own, and their values add by xor.</source>
        <translation>骨牌不能横跨两个区域，所以每个区域都是独立的游戏，它们的值按异或相加。</translation>
    </message>
    <message>
        <source>A search of the region of cell %1 gives it the value %2.</source>
        <translation>对 %1 所在区域进行搜索，得到它的值是 %2。</translation>
    </message>
    <message>
        <source>The dominoes that fit in the region of cell %1 leave the values %2.</source>
        <translation>能放进 %1 所在区域的各张骨牌，留下的值是 %2。</translation>
    </message>
    <message>
        <source>A half turn about the centre takes the free cells to free cells, and no domino overlaps its own image.</source>
        <translation>绕中心旋转半周，空格仍落在空格上，而且没有骨牌会与自己的像重叠。</translation>
    </message>
    <message>
        <source>Cover %1 and %2. A half turn about the centre then takes the free cells to free cells, and no domino overlaps its own image.</source>
        <translation>盖住 %1 和 %2。此后绕中心旋转半周，空格仍落在空格上，而且没有骨牌会与自己的像重叠。</translation>
    </message>
    <message>
        <source>Every move can be mirrored</source>
        <translation>每一步都会被对称地应对</translation>
    </message>
    <message>
        <source>One move makes the board symmetric</source>
        <translation>一步就能使棋盘对称</translation>
    </message>
    <message>
        <source>On a board that a half turn leaves as it is, with no domino across the centre, the second player wins by answering each domino with its image.</source>
        <translation>如果棋盘旋转半周后不变，且中心处放不下骨牌，那么后手只要每次在对称位置应一张骨牌就能获胜。</translation>
    </message>
    <message>
        <source>The board is too large to search, so other moves on it may win too.</source>
        <translation>棋盘太大，无法搜索，因此其上可能还有别的制胜走法。</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>填骨牌</translation>
    </message>
    <message>
        <source>Cram: lay dominoes on 3 rows of 4</source>
        <translation>填骨牌：在 3 行 4 列上放骨牌</translation>
    </message>
    <message>
        <source>The same on the free cells of these rows</source>
        <translation>同上，但只用这些行中的空格</translation>
    </message>
    <message>
        <source>taking from here on wins</source>
        <translation>从这里取到末尾即可获胜</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>可以取到</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>石子</translation>
    </message>
    <message>
        <source>The most to take</source>
        <translation>最多可取</translation>
    </message>
    <message>
        <source>Stones: %1.  Take at most %2.</source>
        <translation>石子：%1。最多可取 %2。</translation>
    </message>
    <message>
        <source>Take how many?</source>
        <translation>取多少颗？</translation>
    </message>
    <message>
        <source>In fibnim, the numbers are the stones and the most that may be taken. After a take of k, the most is 2k.</source>
        <translation>在 fibnim 中，两个数是石子数和最多可取的数目。取走 k 颗之后，下一步最多可取 2k 颗。</translation>
    </message>
    <message>
        <source>Take at least one stone, and at most twice as many as the last move took.</source>
        <translation>至少取一颗石子，最多取上一步所取数目的两倍。</translation>
    </message>
    <message>
        <source>Give the stones, and then the most that may be taken, as in “fibnim 34 18”.</source>
        <translation>请先给出石子数，再给出最多可取的数目，例如“fibnim 34 18”。</translation>
    </message>
    <message>
        <source>take %1, leave %2</source>
        <translation>取 %1，剩 %2</translation>
    </message>
    <message>
        <source>Take from 1 to %1.</source>
        <translation>只能取 1 到 %1 颗。</translation>
    </message>
    <message>
        <source>The largest Fibonacci number that fits in %1 is %2. Set that many stones aside as a group.</source>
        <translation>不超过 %1 的最大斐波那契数是 %2。把这么多石子分成一组。</translation>
    </message>
    <message>
        <source>So %1 = %2. This is its Zeckendorf sum: no two of its terms are neighbours among the Fibonacci numbers, so each is less than half the one before.</source>
        <translation>于是 %1 = %2。这就是它的齐肯多夫表示：其中没有相邻的斐波那契数，所以每一项都小于前一项的一半。</translation>
    </message>
    <message>
        <source>The mover loses exactly when the smallest group of the Zeckendorf sum is more than may be taken.</source>
        <translation>当且仅当齐肯多夫表示中最小的一组超过可取的数目时，先手必败。</translation>
    </message>
    <message>
        <source>The smallest group is %1, and up to %2 may be taken</source>
        <translation>最小的一组是 %1，而最多可取 %2</translation>
    </message>
    <message>
        <source>The smallest group is %1, and only %2 may be taken</source>
        <translation>最小的一组是 %1，却最多只能取 %2</translation>
    </message>
    <message>
        <source>Take the smallest group, %1. The opponent may then take at most %2, which is less than the next group, %3.</source>
        <translation>取走最小的一组 %1。对手随后最多可取 %2，小于下一组的 %3。</translation>
    </message>
    <message>
        <source>There is one group, and all %1 may be taken.</source>
        <translation>只有一组，可以把 %1 颗全部取走。</translation>
    </message>
    <message>
        <source>Any take breaks the smallest group, and what is left of it has a smallest group of at most twice the take. For example, taking %1 leaves a group of %2, which the opponent may take.</source>
        <translation>任何取法都会拆开最小的一组，而剩余部分中最小的一组不超过所取数目的两倍。例如取 %1 后会留下一组 %2，对手可以把它取走。</translation>
    </message>
    <message>
        <source>No formula for the values is known. A table of all smaller heaps gives this one the value %1.</source>
        <translation>值没有已知的公式。由所有更小石堆的表可得，这一堆的值是 %1。</translation>
    </message>
    <message>
        <source>Write the number of stones as a sum of Fibonacci numbers, always taking the largest that fits.</source>
        <translation>把石子数写成斐波那契数之和，每次都取放得下的最大一个。</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>斐波那契 Nim</translation>
    </message>
    <message>
        <source>The most that the first move may take</source>
        <translation>第一步最多可取</translation>
    </message>
    <message>
        <source>Fibonacci Nim: 34 stones, of which up to 18 may be taken</source>
        <translation>斐波那契 Nim：34 颗石子，最多可取 18 颗</translation>
    </message>
    <message>
        <source>Stones, and the most to take: %3</source>
        <translation>石子数和最多可取数：%3</translation>
    </message>
    <message>
        <source>bold number: what the edge counts</source>
        <translation>粗体数字：这条边计入的值</translation>
    </message>
    <message>
        <source>In hackenbush, a move cuts one edge. Whatever no longer reaches the ground falls away.</source>
        <translation>在 hackenbush 中，一步砍断一条边，不再与地面相连的部分随之掉落。</translation>
    </message>
    <message>
        <source>Cut one edge. Whatever no longer reaches the ground falls away.</source>
        <translation>砍断一条边，不再与地面相连的部分随之掉落。</translation>
    </message>
    <message>
        <source>One vertex must be named ground, as in “hackenbush{ground--a--b; a--c}”.</source>
        <translation>必须有一个名为 ground 的顶点，例如“hackenbush{ground--a--b; a--c}”。</translation>
    </message>
    <message>
        <source>Edge %1 has the colour “%2”. An edge is blue, red or green.</source>
        <translation>边 %1 的颜色是“%2”。边只能是 blue、red 或 green。</translation>
    </message>
    <message>
        <source>Give a picture in braces, or stalks of the letters B, R and G, as in “hackenbush BRRB GG”.</source>
        <translation>请在花括号中给出图形，或用字母 B、R、G 写出各根茎，例如“hackenbush BRRB GG”。</translation>
    </message>
    <message>
        <source>Edges that do not reach the ground have fallen: %1.</source>
        <translation>与地面不相连的边已经掉落：%1。</translation>
    </message>
    <message>
        <source>cut edge %1</source>
        <translation>砍断边 %1</translation>
    </message>
    <message>
        <source>Cut one edge that still stands.</source>
        <translation>请砍断一条仍然立着的边。</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>The edges %1 make a cycle. The ground counts as one vertex.</source>
        <translation>边 %1 构成一个环。地面算作一个顶点。</translation>
    </message>
    <message>
        <source>By the fusion principle, pulling a cycle together into one vertex keeps the value. Its edges stay, as loops.</source>
        <translation>根据融合原理，把一个环收缩成一个顶点不会改变值。环上的边保留下来，成为自环。</translation>
    </message>
    <message>
        <source>Nothing rests on a loop, so cutting it takes only that edge.</source>
        <translation>自环上不承载任何东西，砍断它只会去掉这一条边。</translation>
    </message>
    <message>
        <source>So each loop is a stalk of one edge.</source>
        <translation>所以每个自环都相当于只有一条边的茎。</translation>
    </message>
    <message>
        <source>Stalks of the lengths %1 meet at one vertex. Each plays like a Nim heap.</source>
        <translation>长度为 %1 的几根茎交于同一顶点，每根都相当于一个 Nim 堆。</translation>
    </message>
    <message>
        <source>By the colon principle, one stalk of their xor can stand in their place: %1 = %2.</source>
        <translation>根据冒号原理，可以用一根长度等于其异或的茎来代替它们：%1 = %2。</translation>
    </message>
    <message>
        <source>Only stalks on the ground are left, and they are Nim heaps. The picture’s value is %1 = %2.</source>
        <translation>只剩下立在地面上的茎，它们就是 Nim 堆。图形的值是 %1 = %2。</translation>
    </message>
    <message>
        <source>One stalk is left, which is a Nim heap. The picture’s value is %1.</source>
        <translation>只剩一根茎，它就是一个 Nim 堆。图形的值是 %1。</translation>
    </message>
    <message>
        <source>Each edge on a cycle counts 1, and any other edge counts 1 more than the xor of what it carries.</source>
        <translation>环上的每条边计为 1；其他的边比它所承载部分的异或大 1。</translation>
    </message>
    <message>
        <source>Green Hackenbush</source>
        <translation>绿色伐木游戏</translation>
    </message>
    <message>
        <source>Hackenbush</source>
        <translation>伐木游戏</translation>
    </message>
    <message>
        <source>Edges, from the vertex named ground</source>
        <translation>各条边，从名为 ground 的顶点开始</translation>
    </message>
    <message>
        <source>Hackenbush: cut an edge, and what it held falls</source>
        <translation>伐木游戏：砍断一条边，它支撑的部分随之掉落</translation>
    </message>
    <message>
        <source>Nothing is left</source>
        <translation>什么都不剩了</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>添加一个部分</translation>
    </message>
    <message>
        <source>Change the rule…</source>
        <translation>修改规则…</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>number: the option’s value</source>
        <translation>数字：该后继局面的值</translation>
    </message>
    <message>
        <source>Move to which numbers?</source>
        <translation>走到哪些数？</translation>
    </message>
    <message>
        <source>In game, the braces list the kinds of move. Each gives what a part becomes, and a result with a negative number is no move.</source>
        <translation>在 game 中，花括号列出各类走法。每一类给出一个部分会变成什么；含负数的结果不算走法。</translation>
    </message>
    <message>
        <source>A move turns one part (%1) into any result that the rule allows.</source>
        <translation>一步棋把一个部分 (%1) 变成规则允许的任一结果。</translation>
    </message>
    <message>
        <source>Name the numbers of a part in brackets, as in “game(a, b){ (a-1, b); (a, b-1) } 3 4”.</source>
        <translation>请在括号中给一个部分的各个数命名，例如“game(a, b){ (a-1, b); (a, b-1) } 3 4”。</translation>
    </message>
    <message>
        <source>A part has at most %1 numbers.</source>
        <translation>一个部分最多有 %1 个数。</translation>
    </message>
    <message>
        <source>A name is expected here: Latin letters and digits, with a letter first.</source>
        <translation>这里应是一个名称：由拉丁字母和数字组成，以字母开头。</translation>
    </message>
    <message>
        <source>The name “%1” is already in use. Choose another.</source>
        <translation>名称“%1”已被占用，请换一个。</translation>
    </message>
    <message>
        <source>A move starts with its result in brackets, as in “(n-k) for k in 1..3”.</source>
        <translation>走法以括号中的结果开头，例如“(n-k) for k in 1..3”。</translation>
    </message>
    <message>
        <source>A result needs one number for each of (%1). This one has: %2.</source>
        <translation>结果需要为 (%1) 中的每一项各给一个数。这里的个数是 %2。</translation>
    </message>
    <message>
        <source>A loop is written as in “for k in 1..n”.</source>
        <translation>循环应写成“for k in 1..n”的形式。</translation>
    </message>
    <message>
        <source>“%1” does not belong here. A move goes on with “for” or “if”, and ends with a semicolon or a new line.</source>
        <translation>“%1”不应出现在这里。走法之后可接“for”或“if”，并以分号或换行结束。</translation>
    </message>
    <message>
        <source>Give the position after the braces: a number for each of (%1).</source>
        <translation>请在花括号后给出局面：为 (%1) 中的每一项各给一个数。</translation>
    </message>
    <message>
        <source>A move from (%1) gives %2, which is more than 10^18.</source>
        <translation>从 (%1) 走一步得到 %2，超过了 10^18。</translation>
    </message>
    <message>
        <source>The rule has no move from %1 to %2.</source>
        <translation>按照规则，不能从 %1 走到 %2。</translation>
    </message>
    <message>
        <source>The rule allows no move from %1.</source>
        <translation>按照规则，%1 没有任何走法。</translation>
    </message>
    <message>
        <source>Games given by a rule</source>
        <translation>由规则定义的游戏</translation>
    </message>
    <message>
        <source>Name the numbers of a position. Write each kind of move on a line: what the numbers become, then any “for k in 1..n” and “if n &gt; 2”. Join results with + to split a part, and write () for nothing left. A result with a negative number is no move. After the braces, give the numbers to start from.</source>
        <translation>先给局面中的各个数命名。每类走法写一行：先写各数变成什么，再按需要加上“for k in 1..n”和“if n &gt; 2”。用 + 连接多个结果表示拆分，() 表示什么都不剩。含负数的结果不算走法。在花括号后给出起始的数。</translation>
    </message>
    <message>
        <source>Empty one box, divide the other</source>
        <translation>清空一个盒子，分开另一个</translation>
    </message>
    <message>
        <source>Take one stone, or half of an even heap</source>
        <translation>取一颗，或取走偶数堆的一半</translation>
    </message>
    <message>
        <source>Cut a sheet in two</source>
        <translation>把纸剪成两片</translation>
    </message>
    <message>
        <source>Turning Corners</source>
        <translation>翻四角</translation>
    </message>
    <message>
        <source>Your own rule: each kind of move, and then the numbers</source>
        <translation>自定义规则：先列出各类走法，再给出数</translation>
    </message>
    <message>
        <source>Own rule</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>The numbers %3</source>
        <translation>数字 %3</translation>
    </message>
    <message>
        <source>Type the heads…</source>
        <translation>输入正面的位置…</translation>
    </message>
    <message>
        <source>Type the coins to turn…</source>
        <translation>输入要翻的硬币…</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>H</source>
        <translation>正</translation>
    </message>
    <message>
        <source>T</source>
        <translation>反</translation>
    </message>
    <message>
        <source>turning these wins</source>
        <translation>翻转这些即可获胜</translation>
    </message>
    <message>
        <source>above a head: its Nim heap</source>
        <translation>正面上方：它对应的 Nim 堆</translation>
    </message>
    <message>
        <source>Turn from which cell to which?</source>
        <translation>从哪一格翻到哪一格？</translation>
    </message>
    <message>
        <source>Turn which cells?</source>
        <translation>翻转哪些格子？</translation>
    </message>
    <message>
        <source>Cells that show heads</source>
        <translation>正面朝上的格子</translation>
    </message>
    <message>
        <source>In turtles(k), the numbers are the coins that show heads. A move turns over 1 to k coins, the rightmost of them from heads to tails.</source>
        <translation>在 turtles(k) 中，各数是正面朝上的硬币的位置。一步翻转 1 到 k 枚硬币，其中最右边的一枚必须由正面翻到反面。</translation>
    </message>
    <message>
        <source>In ruler, the numbers are the coins that show heads. A move turns over a run of neighbours, the rightmost of them from heads to tails.</source>
        <translation>在 ruler 中，各数是正面朝上的硬币的位置。一步翻转连续的若干枚硬币，其中最右边的一枚必须由正面翻到反面。</translation>
    </message>
    <message>
        <source>Turn over from 1 to %1 of the coins. The rightmost of them must go from heads to tails.</source>
        <translation>翻转 1 到 %1 枚硬币，其中最右边的一枚必须由正面翻到反面。</translation>
    </message>
    <message>
        <source>Turn over any run of neighbouring coins. The rightmost of them must go from heads to tails.</source>
        <translation>翻转连续的任意多枚硬币，其中最右边的一枚必须由正面翻到反面。</translation>
    </message>
    <message>
        <source>A move must turn at least one coin, as in “turtles(2) 2 5 7”.</source>
        <translation>一步至少要翻一枚硬币，例如“turtles(2) 2 5 7”。</translation>
    </message>
    <message>
        <source>Cells are numbered from 1, and each head has a cell of its own.</source>
        <translation>格子从 1 开始编号，每个正面各占一格。</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>翻转 %1</translation>
    </message>
    <message>
        <source>turn %1 to %2</source>
        <translation>翻转 %1 至 %2</translation>
    </message>
    <message>
        <source>A move that turns every coin from %1 to %2 is needed, and it leaves too many heads to write out.</source>
        <translation>需要翻转从 %1 到 %2 的所有硬币，而此后正面太多，无法一一写出。</translation>
    </message>
    <message>
        <source>With up to %1 coins in a move, the values come from a table, which reaches only cell %2.</source>
        <translation>一步最多翻 %1 枚时，值要靠查表，而表只能算到第 %2 格。</translation>
    </message>
    <message>
        <source>head %1</source>
        <translation>正面 %1</translation>
    </message>
    <message>
        <source>Each head is a game of its own. Turning a coin adds a head on its cell, and two heads on one cell cancel like equal Nim heaps. So the row’s value is the xor of its heads’ values.</source>
        <translation>每个正面都是一个独立的游戏。翻一枚硬币相当于在该格添加一个正面，而同一格的两个正面会像相等的 Nim 堆那样抵消。所以整行的值是各正面的值的异或。</translation>
    </message>
    <message>
        <source>A lone head can only be turned over, so its value is 1.</source>
        <translation>单独的一个正面只能被翻过去，所以它的值是 1。</translation>
    </message>
    <message>
        <source>A lone head on cell n can vanish or move to any cell on its left, just as a Nim heap of n can shrink. Its value is n.</source>
        <translation>第 n 格上单独的正面可以消失，也可以移到左边任一格，正如大小为 n 的 Nim 堆可以变小。它的值是 n。</translation>
    </message>
    <message>
        <source>A lone head on cell n has as its value whichever of 2(n−1) and 2(n−1)+1 has an odd number of ones in binary: 1, 2, 4, 7, 8, 11, …</source>
        <translation>第 n 格上单独的正面的值，是 2(n−1) 与 2(n−1)+1 中二进制含奇数个 1 的那个：1、2、4、7、8、11……</translation>
    </message>
    <message>
        <source>A lone head has the least value that is not the xor of up to %1 of the values on its left.</source>
        <translation>单独的正面的值，是不能由其左边至多 %1 个值异或得到的最小数。</translation>
    </message>
    <message>
        <source>A lone head on cell n has as its value the largest power of two that divides n: 1, 2, 1, 4, 1, 2, 1, 8, …</source>
        <translation>第 n 格上单独的正面的值，是能整除 n 的最大的 2 的幂：1、2、1、4、1、2、1、8……</translation>
    </message>
    <message>
        <source>The head on cell %1 plays like a Nim heap of %2.</source>
        <translation>第 %1 格的正面相当于大小为 %2 的 Nim 堆。</translation>
    </message>
    <message>
        <source>Treat each head as a Nim heap of its own, and take the xor.</source>
        <translation>把每个正面看作单独的一个 Nim 堆，再求异或。</translation>
    </message>
    <message>
        <source>Turning coins</source>
        <translation>翻硬币</translation>
    </message>
    <message>
        <source>Turning Turtles</source>
        <translation>翻乌龟</translation>
    </message>
    <message>
        <source>Coins in one move, at most</source>
        <translation>一步最多翻几枚</translation>
    </message>
    <message>
        <source>Ruler: turn a run of coins</source>
        <translation>直尺游戏：翻转连续的硬币</translation>
    </message>
    <message>
        <source>Turn up to three coins, the rightmost from heads to tails</source>
        <translation>最多翻三枚硬币，最右边的一枚由正面翻到反面</translation>
    </message>
    <message>
        <source>The same with any run of neighbours</source>
        <translation>同上，但翻转任意一段连续的硬币</translation>
    </message>
    <message>
        <source>The head on cell %2</source>
        <translation>第 %2 格的正面</translation>
    </message>
    <message>
        <source>This rule both splits a part and lets play go round in a circle, so it cannot be solved. The circle is %1.</source>
        <translation>这条规则既会拆分一个部分，又会让对局循环，因此无法求解。循环是 %1。</translation>
    </message>
    <message>
        <source>Play seems to grow without end: %1. %2</source>
        <translation>数字似乎会无限增大：%1。%2</translation>
    </message>
    <message>
        <source>Say which of two games is the greater</source>
        <translation>判断两个游戏的大小关系</translation>
    </message>
    <message>
        <source>Give every winning move, if there is one.</source>
        <translation>如果有制胜走法，请全部写出。</translation>
    </message>
    <message>
        <source>Left: upright</source>
        <translation>左方：竖放</translation>
    </message>
    <message>
        <source>Right: flat</source>
        <translation>右方：横放</translation>
    </message>
    <message>
        <source>on a domino’s place: the value that it leaves</source>
        <translation>骨牌位置上的标注：放在那里后留下的值</translation>
    </message>
    <message>
        <source>In domineering, Left lays an upright domino on two free cells, and Right a flat one. The numbers are the rows and columns; in braces, a dot is a free cell.</source>
        <translation>在 domineering 中，左方把骨牌竖着放在两个空格上，右方横着放。两个数是行数和列数；花括号中的点表示空格。</translation>
    </message>
    <message>
        <source>Left lays upright dominoes, and Right flat ones.</source>
        <translation>左方竖着放骨牌，右方横着放。</translation>
    </message>
    <message>
        <source>No domino fits across two regions, so each is a game of its own.</source>
        <translation>骨牌不能横跨两个区域，所以每个区域都是独立的游戏。</translation>
    </message>
    <message>
        <source>Search gives the region of cell %1 the value %2.</source>
        <translation>搜索得出，%1 所在区域的值是 %2。</translation>
    </message>
    <message>
        <source>Domineering</source>
        <translation>骨牌博弈</translation>
    </message>
    <message>
        <source>Domineering: Left lays upright dominoes, and Right flat ones</source>
        <translation>骨牌博弈：左方竖放骨牌，右方横放</translation>
    </message>
    <message>
        <source>%1 is itself a Fibonacci number, so its Zeckendorf sum has one group.</source>
        <translation>%1 本身就是斐波那契数，所以它的齐肯多夫表示只有一组。</translation>
    </message>
    <message>
        <source>either side’s</source>
        <translation>双方共有</translation>
    </message>
    <message>
        <source>Left’s</source>
        <translation>左方的</translation>
    </message>
    <message>
        <source>Right’s</source>
        <translation>右方的</translation>
    </message>
    <message>
        <source>In hackenbush, Left cuts a blue edge, Right a red one, and either a green one. Whatever no longer reaches the ground falls away. B, R and G are the edges of a stalk, from the ground up.</source>
        <translation>在 hackenbush 中，左方砍蓝边，右方砍红边，绿边双方都可以砍；不再与地面相连的部分随之掉落。B、R、G 自下而上表示一根茎的各条边。</translation>
    </message>
    <message>
        <source>Left cuts blue edges, which are solid, and Right red ones, which are dashed. Either may cut a green one. Whatever no longer reaches the ground falls away.</source>
        <translation>左方砍蓝边（实线），右方砍红边（虚线），绿边双方都可以砍。不再与地面相连的部分随之掉落。</translation>
    </message>
    <message>
        <source>Up to the first change of colour, each edge of a stalk is a whole move for its owner. Edge %1 counts %2.</source>
        <translation>在颜色第一次改变之前，茎上的每条边都算其主人的一整步。边 %1 计为 %2。</translation>
    </message>
    <message>
        <source>From the first change of colour on, each edge counts half as much as the one below. Edge %1 counts %2.</source>
        <translation>从颜色第一次改变起，每条边只算下面一条的一半。边 %1 计为 %2。</translation>
    </message>
    <message>
        <source>The stalk is worth %1 = %2.</source>
        <translation>这根茎的值是 %1 = %2。</translation>
    </message>
    <message>
        <source>Edge %1 carries nothing, and is worth %2.</source>
        <translation>边 %1 上没有承载任何东西，值为 %2。</translation>
    </message>
    <message>
        <source>The branches on edge %1 add: %2 = %3.</source>
        <translation>边 %1 上的各分枝相加：%2 = %3。</translation>
    </message>
    <message>
        <source>Blue edge %1 carries x = %2. Add the least n ≥ 1 that takes x past 1, and halve n − 1 times: %3.</source>
        <translation>蓝边 %1 承载着 x = %2。加上使它超过 1 的最小的 n ≥ 1，再减半 n − 1 次，得到 %3。</translation>
    </message>
    <message>
        <source>Red edge %1 carries x = %2. Subtract the least n ≥ 1 that takes x below −1, and halve n − 1 times: %3.</source>
        <translation>红边 %1 承载着 x = %2。减去使它小于 −1 的最小的 n ≥ 1，再减半 n − 1 次，得到 %3。</translation>
    </message>
    <message>
        <source>Edge %1 carries %2. A move is made in that, or else cuts the edge and leaves 0. Together they are worth %3.</source>
        <translation>边 %1 承载着 %2。一步或者走在其上，或者砍断这条边而留下 0。合起来的值是 %3。</translation>
    </message>
    <message>
        <source>The plant with edge %1 is worth %2.</source>
        <translation>含有边 %1 的这株植物的值是 %2。</translation>
    </message>
    <message>
        <source>Blue and red Hackenbush</source>
        <translation>蓝红伐木游戏</translation>
    </message>
    <message>
        <source>Stalks of B, R and G, from the ground up</source>
        <translation>由 B、R、G 组成的茎，自下而上</translation>
    </message>
    <message>
        <source>Stalks of blue, red and green edges, from the ground up</source>
        <translation>由蓝、红、绿边组成的茎，自下而上</translation>
    </message>
    <message>
        <source>Blue and red</source>
        <translation>蓝与红</translation>
    </message>
    <message>
        <source>The options of %1 are valued in the same way, from the end of the game back. That gives {%2}.</source>
        <translation>%1 的各个后继局面用同样的方法从终局倒推求值，得到 {%2}。</translation>
    </message>
    <message>
        <source>Left’s moves</source>
        <translation>左方的走法</translation>
    </message>
    <message>
        <source>Right’s moves</source>
        <translation>右方的走法</translation>
    </message>
    <message>
        <source>Type the game…</source>
        <translation>输入游戏…</translation>
    </message>
    <message>
        <source>In value, Left moves to one of the options before the bar, and Right to one after it.</source>
        <translation>在 value 中，左方走到竖线前的某个选项，右方走到竖线后的某个选项。</translation>
    </message>
    <message>
        <source>Left moves down a solid line to the left, and Right down a dashed line to the right.</source>
        <translation>左方沿实线向左下走，右方沿虚线向右下走。</translation>
    </message>
    <message>
        <source>Move to one of the game’s own options.</source>
        <translation>请走到这个游戏自己的某个选项。</translation>
    </message>
    <message>
        <source>Simplifying and adding values</source>
        <translation>值的化简与相加</translation>
    </message>
    <message>
        <source>A game given by its options</source>
        <translation>由选项给出的游戏</translation>
    </message>
    <message>
        <source>Left’s options</source>
        <translation>左方的选项</translation>
    </message>
    <message>
        <source>Right’s options</source>
        <translation>右方的选项</translation>
    </message>
    <message>
        <source>A game given by Left’s options and Right’s, with Right to move</source>
        <translation>由左右双方的选项给出的游戏，轮到右方</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>博弈树</translation>
    </message>
    <message>
        <source>What is this game’s value? Type it as in 3/4, -1*, ^ or {1|-1}.</source>
        <translation>这个游戏的值是多少？请按 3/4、-1*、^ 或 {1|-1} 的形式输入。</translation>
    </message>
    <message>
        <source>The game is not equal to %1.</source>
        <translation>这个游戏不等于 %1。</translation>
    </message>
    <message>
        <source>This question needs a game in which Left and Right have different moves, and whose value can be found.</source>
        <translation>这道题需要一个左右双方走法不同、且能求出值的游戏。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左方</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右方</translation>
    </message>
    <message>
        <source>Left wins</source>
        <translation>左方获胜</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>右方获胜</translation>
    </message>
    <message>
        <source>Left wins.</source>
        <translation>左方获胜。</translation>
    </message>
    <message>
        <source>Right wins.</source>
        <translation>右方获胜。</translation>
    </message>
    <message>
        <source>Let Left start</source>
        <translation>让左方先走</translation>
    </message>
    <message>
        <source>Let Right start</source>
        <translation>让右方先走</translation>
    </message>
    <message>
        <source>Left is to move. Who wins with best play?</source>
        <translation>轮到左方。双方都走最佳着法时，谁获胜？</translation>
    </message>
    <message>
        <source>Right is to move. Who wins with best play?</source>
        <translation>轮到右方。双方都走最佳着法时，谁获胜？</translation>
    </message>
    <message>
        <source>Left is to move. How many moves win for Left?</source>
        <translation>轮到左方。左方有多少种制胜走法？</translation>
    </message>
    <message>
        <source>Right is to move. How many moves win for Right?</source>
        <translation>轮到右方。右方有多少种制胜走法？</translation>
    </message>
    <message>
        <source>You are Left. Make a move that wins.</source>
        <translation>你是左方。请走一步制胜的棋。</translation>
    </message>
    <message>
        <source>You are Right. Make a move that wins.</source>
        <translation>你是右方。请走一步制胜的棋。</translation>
    </message>
    <message>
        <source>Beat the computer as Left. You move first, and it makes no mistakes.</source>
        <translation>执左方战胜电脑。你先走，电脑不会出错。</translation>
    </message>
    <message>
        <source>Beat the computer as Right. You move first, and it makes no mistakes.</source>
        <translation>执右方战胜电脑。你先走，电脑不会出错。</translation>
    </message>
    <message>
        <source>Left, whoever starts</source>
        <translation>左方，无论谁先走</translation>
    </message>
    <message>
        <source>Right, whoever starts</source>
        <translation>右方，无论谁先走</translation>
    </message>
    <message>
        <source>Whoever starts</source>
        <translation>先走的一方</translation>
    </message>
    <message>
        <source>Whoever moves second</source>
        <translation>后走的一方</translation>
    </message>
    <message>
        <source>Left wins, whoever moves first.</source>
        <translation>无论谁先走，左方都获胜。</translation>
    </message>
    <message>
        <source>Right wins, whoever moves first.</source>
        <translation>无论谁先走，右方都获胜。</translation>
    </message>
    <message>
        <source>Whoever moves first loses.</source>
        <translation>先走的一方落败。</translation>
    </message>
    <message>
        <source>The players, Left and Right, have different moves.</source>
        <translation>左方和右方的走法不同。</translation>
    </message>
    <message>
        <source>It is Left’s turn, and that is a move of Right’s.</source>
        <translation>现在轮到左方，而这是右方的走法。</translation>
    </message>
    <message>
        <source>It is Right’s turn, and that is a move of Left’s.</source>
        <translation>现在轮到右方，而这是左方的走法。</translation>
    </message>
    <message>
        <source>A game in which Left and Right have different moves takes no misere or upto: its values add only under normal play, with one part changed in each move.</source>
        <translation>左右双方走法不同的游戏不能使用 misere 或 upto：只有在正常规则下、每步只改动一个部分时，它的值才能相加。</translation>
    </message>
    <message>
        <source>Only a game in which Left and Right have different moves takes turn(left) or turn(right).</source>
        <translation>只有左右双方走法不同的游戏才能使用 turn(left) 或 turn(right)。</translation>
    </message>
    <message>
        <source>Play in part %1 can go on for ever, so it has no value to add to the others.</source>
        <translation>第 %1 部分可以无限地走下去，所以它没有可以与其他部分相加的值。</translation>
    </message>
    <message>
        <source>Part %1 is too large for its value to be found.</source>
        <translation>第 %1 部分太大，无法求出它的值。</translation>
    </message>
    <message>
        <source>A number in this value does not fit. A fraction’s two parts may each be at most 10^18.</source>
        <translation>这个值中有一个数超出范围：分子和分母都不能超过 10^18。</translation>
    </message>
    <message>
        <source>The values pass the limit of %1 forms.</source>
        <translation>值的形式数超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>Only games under normal play that always end, and that can be added, can be compared.</source>
        <translation>只有在正常规则下、必然结束且可以相加的游戏才能比较。</translation>
    </message>
    <message>
        <source>A value is expected here, such as 0, -3/4, *2, ^ or {1, *|-1}.</source>
        <translation>这里应是一个值，例如 0、-3/4、*2、^ 或 {1, *|-1}。</translation>
    </message>
    <message>
        <source>A denominator must be a power of two, and %1 is not.</source>
        <translation>分母必须是 2 的幂，而 %1 不是。</translation>
    </message>
    <message>
        <source>Each pair of braces needs exactly one |, with Left’s options before it and Right’s after it.</source>
        <translation>每对花括号中必须恰好有一个 |，它前面是左方的选项，后面是右方的选项。</translation>
    </message>
    <message>
        <source>The value is %1, which is more than 0</source>
        <translation>值是 %1，大于 0</translation>
    </message>
    <message>
        <source>The value is %1, which is less than 0</source>
        <translation>值是 %1，小于 0</translation>
    </message>
    <message>
        <source>The value would take too long to find</source>
        <translation>求值所需的时间太长</translation>
    </message>
    <message>
        <source>The values of the parts were compared without adding them up.</source>
        <translation>这是直接比较各部分的值得出的，没有把它们相加。</translation>
    </message>
    <message>
        <source>A search of the moves settles who wins, without the value.</source>
        <translation>通过搜索各种走法确定了胜负，而没有求值。</translation>
    </message>
    <message>
        <source>Above 0 Left wins, below 0 Right wins, at 0 the mover loses, and in any other game the mover wins.</source>
        <translation>值大于 0 时左方胜，小于 0 时右方胜，等于 0 时先走者负，其余情况下先走者胜。</translation>
    </message>
    <message>
        <source>If it were Left’s turn, these would win: %1.</source>
        <translation>如果轮到左方，这些走法可以获胜：%1。</translation>
    </message>
    <message>
        <source>If it were Right’s turn, these would win: %1.</source>
        <translation>如果轮到右方，这些走法可以获胜：%1。</translation>
    </message>
    <message>
        <source>Written out, the value is %1.</source>
        <translation>展开来写，它的值是 %1。</translation>
    </message>
    <message>
        <source>There was no time to try every move, so others may win too.</source>
        <translation>来不及逐一检验所有走法，因此可能还有别的制胜走法。</translation>
    </message>
    <message>
        <source>Both sides have the same moves in part %1, so it is a Nim heap, with the value %2.</source>
        <translation>双方在第 %1 部分的走法相同，所以它是一个 Nim 堆，值为 %2。</translation>
    </message>
    <message>
        <source>Part %1 has the value %2.</source>
        <translation>第 %1 部分的值是 %2。</translation>
    </message>
    <message>
        <source>A move is made in one part, so the values add: %1 = %2.</source>
        <translation>每步只在一个部分中走，所以各值相加：%1 = %2。</translation>
    </message>
    <message>
        <source>Left wins by leaving a total of 0 or more.</source>
        <translation>左方只要留下不小于 0 的总值就能获胜。</translation>
    </message>
    <message>
        <source>Right wins by leaving a total of 0 or less.</source>
        <translation>右方只要留下不大于 0 的总值就能获胜。</translation>
    </message>
    <message>
        <source>In part %1 the best move turns %2 into %3. That leaves %4 in all, and wins.</source>
        <translation>在第 %1 部分，最好的一步把 %2 变成 %3，总值变为 %4，可以获胜。</translation>
    </message>
    <message>
        <source>In part %1 even the best move, from %2 to %3, leaves %4 in all, and loses.</source>
        <translation>在第 %1 部分，即使是最好的一步（从 %2 到 %3）也只留下总值 %4，会输。</translation>
    </message>
    <message>
        <source>The best move leaves %1, and wins.</source>
        <translation>最好的一步留下 %1，可以获胜。</translation>
    </message>
    <message>
        <source>Even the best move leaves %1, and loses.</source>
        <translation>即使是最好的一步也只留下 %1，会输。</translation>
    </message>
    <message>
        <source>In part %1 the mover has no move.</source>
        <translation>在第 %1 部分，轮到的一方无路可走。</translation>
    </message>
    <message>
        <source>Write what Left’s moves leave before the bar, and what Right’s leave after it: %1.</source>
        <translation>把左方各走法留下的值写在竖线前，右方的写在竖线后：%1。</translation>
    </message>
    <message>
        <source>First give each option its own simplest form: %1.</source>
        <translation>先把每个选项化成最简形式：%1。</translation>
    </message>
    <message>
        <source>Left would never move to %1, since %2 is at least as large. A dominated option goes.</source>
        <translation>左方决不会走到 %1，因为 %2 不比它小。被支配的选项可以删去。</translation>
    </message>
    <message>
        <source>Right would never move to %1, since %2 is at least as small. A dominated option goes.</source>
        <translation>右方决不会走到 %1，因为 %2 不比它大。被支配的选项可以删去。</translation>
    </message>
    <message>
        <source>If Left moves to %1, Right can answer with %2, which is no better for Left than the game was. So the option is reversible, and Left’s options from %2 take its place.</source>
        <translation>如果左方走到 %1，右方可以应以 %2，这对左方而言不比原来的游戏好。所以该选项是可逆的，用左方从 %2 出发的选项来代替它。</translation>
    </message>
    <message>
        <source>If Right moves to %1, Left can answer with %2, which is no better for Right than the game was. So the option is reversible, and Right’s options from %2 take its place.</source>
        <translation>如果右方走到 %1，左方可以应以 %2，这对右方而言不比原来的游戏好。所以该选项是可逆的，用右方从 %2 出发的选项来代替它。</translation>
    </message>
    <message>
        <source>In %1 some numbers fit: no Left option is as large, and no Right option as small. The game is the simplest of them, %2.</source>
        <translation>在 %1 中有数可以嵌入：左方没有选项大于或等于它，右方没有选项小于或等于它。游戏等于其中最简单的数 %2。</translation>
    </message>
    <message>
        <source>Nothing is dominated or reversible in %1, so that is the value.</source>
        <translation>%1 中没有被支配或可逆的选项，所以这就是它的值。</translation>
    </message>
    <message>
        <source>Nothing is dominated or reversible in %1. This value is written %2.</source>
        <translation>%1 中没有被支配或可逆的选项。这个值记作 %2。</translation>
    </message>
    <message>
        <source>Simplifying on in the same way gives %1.</source>
        <translation>照此继续化简，得到 %1。</translation>
    </message>
    <message>
        <source>Find the value of each part from its options, Left’s and Right’s, and add the values.</source>
        <translation>根据左右双方的选项求出每个部分的值，再把它们相加。</translation>
    </message>
    <message>
        <source>The parts have the values %1.</source>
        <translation>各部分的值是 %1。</translation>
    </message>
    <message>
        <source>G &gt; H, since Left wins G − H whoever starts.</source>
        <translation>G &gt; H，因为在 G − H 中无论谁先走，左方都获胜。</translation>
    </message>
    <message>
        <source>G &lt; H, since Right wins G − H whoever starts.</source>
        <translation>G &lt; H，因为在 G − H 中无论谁先走，右方都获胜。</translation>
    </message>
    <message>
        <source>G = H, since whoever starts G − H loses.</source>
        <translation>G = H，因为在 G − H 中先走者必败。</translation>
    </message>
    <message>
        <source>G || H: they are confused, since whoever starts G − H wins.</source>
        <translation>G || H：两者不可比较，因为在 G − H 中先走者必胜。</translation>
    </message>
    <message>
        <source>G − H is G beside H with the sides swapped: %1</source>
        <translation>G − H 就是把 G 与左右互换后的 H 并排：%1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1; and others</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>Neither side has a move here, so the value is 0.</source>
        <translation>双方在这里都无路可走，所以值是 0。</translation>
    </message>
    <message>
        <source>A move changes only one piece, so their values add: %1 = %2.</source>
        <translation>一步只改变其中一块，所以各块的值相加：%1 = %2。</translation>
    </message>
    <message>
        <source>Give two positions, each in quotation marks, as in: compare &quot;hackenbush BR&quot; &quot;value(1/4)&quot;</source>
        <translation>请给出两个局面，各自加上引号，例如：compare &quot;hackenbush BR&quot; &quot;value(1/4)&quot;</translation>
    </message>
    <message>
        <source>part %1: to %2</source>
        <translation>第 %1 部分：走到 %2</translation>
    </message>
    <message>
        <source>Whatever domino is laid next…</source>
        <translation>无论接下来把骨牌放在哪里……</translation>
    </message>
    <message>
        <source>…its image is still free, and laying that makes the board symmetric again. So whoever mirrors always has a reply.</source>
        <translation>……它的像都仍是空的，放在那里就又恢复了对称。所以模仿的一方总有应对。</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>值为 %1</translation>
    </message>
    <message>
        <source>The game is worth %1.</source>
        <translation>这个游戏的值是 %1。</translation>
    </message>
    <message>
        <source>That is equal to the game, but it can be written more simply.</source>
        <translation>这与该游戏相等，但还可以写得更简单。</translation>
    </message>
    <message>
        <source>It is Left’s turn.</source>
        <translation>现在轮到左方。</translation>
    </message>
    <message>
        <source>It is Right’s turn.</source>
        <translation>现在轮到右方。</translation>
    </message>
    <message>
        <source>Keep only each side’s best options. If some number lies between them, the value is the simplest such number.</source>
        <translation>只保留双方各自最好的选项。如果它们之间有数，值就是其中最简单的那个。</translation>
    </message>
    <message>
        <source>Click a vertex or the ground to grow an edge, an edge to change its colour, and × to remove it. Drag to join.</source>
        <translation>单击顶点或地面长出一条边，单击边改变颜色，单击 × 删除；拖动可连接。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>A cycle through the ground is part of it, so its edges and all that they carry count there. The xor at the ground is %1.</source>
        <translation>经过地面的环算作地面的一部分，所以环上的边及其承载的部分都计在地面处。地面处的异或是 %1。</translation>
    </message>
    <message>
        <source>came from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>The value is 0, so the player to move loses</source>
        <translation>值是 0，所以轮到谁谁输</translation>
    </message>
    <message>
        <source>The value %1 is confused with 0, so the player to move wins</source>
        <translation>值 %1 与 0 不可比较，所以轮到谁谁赢</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>总值 %1</translation>
    </message>
    <message>
        <source>Turn these coins</source>
        <translation>翻转这些硬币</translation>
    </message>
    <message>
        <source>Write % for mod, as in “n % 6”. There is no floor, since “n / 2” already rounds down.</source>
        <translation>取余请用 %，如“n % 6”。不需要向下取整，因为“n / 2”本来就向下取整。</translation>
    </message>
    <message>
        <source>A value above 0 means that Left wins whoever starts.</source>
        <translation>值大于 0，表示无论谁先走都是左方获胜。</translation>
    </message>
    <message>
        <source>A value below 0 means that Right wins whoever starts.</source>
        <translation>值小于 0，表示无论谁先走都是右方获胜。</translation>
    </message>
    <message>
        <source>A value that is not above, below or equal to 0 means that whoever starts wins.</source>
        <translation>值既不大于、不小于也不等于 0，表示谁先走谁获胜。</translation>
    </message>
    <message>
        <source>A value of 0 means that whoever starts loses.</source>
        <translation>值为 0，表示谁先走谁输。</translation>
    </message>
    <message>
        <source>Click coins to pick them; ↻ turns a head at once</source>
        <translation>点击可选中硬币；↻ 立即翻转一个正面</translation>
    </message>
    <message>
        <source>Click two cells to cover them.</source>
        <translation>点击两个格子即可盖住它们。</translation>
    </message>
    <message>
        <source>with a fork or green, a value includes all above it</source>
        <translation>有分叉或绿边时，标出的值包含其上方的全部</translation>
    </message>
    <message>
        <source>One of these moves wins: %1.</source>
        <translation>下面的走法中有能赢的：%1。</translation>
    </message>
    <message>
        <source>Look for a move that saves moves for you to use later, and spoils those of your opponent.</source>
        <translation>找一步既给自己留下后续走法、又破坏对手走法的棋。</translation>
    </message>
</context>
<context>
    <name>nimbridge::Actions</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Nimbridge</source>
        <translation>关于 Nimbridge(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the c&amp;hart…</source>
        <translation>导出图表(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>关闭标签页(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Type a p&amp;osition</source>
        <translation>输入局面(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit the graph</source>
        <translation>编辑图(&amp;E)</translation>
    </message>
    <message>
        <source>Add a &amp;vertex</source>
        <translation>添加顶点(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Connect in the order selected, or add a loop</source>
        <translation>按选择顺序连边，或添加自环(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Add a &amp;token</source>
        <translation>添加棋子(&amp;T)</translation>
    </message>
    <message>
        <source>Remove a t&amp;oken</source>
        <translation>移除棋子(&amp;O)</translation>
    </message>
    <message>
        <source>Make it the &amp;first terminal</source>
        <translation>设为第一个端点(&amp;F)</translation>
    </message>
    <message>
        <source>Make it the &amp;second terminal</source>
        <translation>设为第二个端点(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>向左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>向右(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>向上(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>向下(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;idy</source>
        <translation>整理(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Set up…</source>
        <translation>设置游戏(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Tabulate a rule</source>
        <translation>为规则打表(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>记法(&amp;N)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>保存(&amp;V)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习卷(&amp;W)…</translation>
    </message>
    <message>
        <source>Copy as &amp;image</source>
        <translation>复制为图像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop presenting</source>
        <translation>结束演示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>遮住屏幕(&amp;B)</translation>
    </message>
    <message>
        <source>Highlight the p&amp;ointer</source>
        <translation>突出显示指针(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>隐藏答案(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Reveal more</source>
        <translation>继续揭晓(&amp;R)</translation>
    </message>
    <message>
        <source>One move &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>One move b&amp;ack</source>
        <translation>后退一步(&amp;A)</translation>
    </message>
    <message>
        <source>Rewind to the first &amp;mistake</source>
        <translation>回到首次失误(&amp;M)</translation>
    </message>
    <message>
        <source>Start pa&amp;ge</source>
        <translation>起始页(&amp;G)</translation>
    </message>
    <message>
        <source>Explanations and &amp;layers…</source>
        <translation>讲解与图层(&amp;L)…</translation>
    </message>
    <message>
        <source>Hold the &amp;computer’s reply</source>
        <translation>暂缓电脑的应对(&amp;C)</translation>
    </message>
    <message>
        <source>New &amp;lesson</source>
        <translation>新建课文(&amp;L)</translation>
    </message>
    <message>
        <source>A&amp;dd to lesson</source>
        <translation>加入课文(&amp;D)</translation>
    </message>
    <message>
        <source>E&amp;xport the lesson…</source>
        <translation>导出课文(&amp;X)…</translation>
    </message>
    <message>
        <source>Mar&amp;k the board</source>
        <translation>批注棋盘(&amp;K)</translation>
    </message>
    <message>
        <source>Rese&amp;t the page</source>
        <translation>重置本页(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Write a rule…</source>
        <translation>编写规则(&amp;W)…</translation>
    </message>
    <message>
        <source>Co&amp;mpare two games…</source>
        <translation>比较两个游戏(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>nimbridge::AnswerRow</name>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Type one whole number, 0 or more.</source>
        <translation>请输入一个不小于 0 的整数。</translation>
    </message>
    <message>
        <source>Empty for the board’s position</source>
        <translation>留空则用棋盘上的局面</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>请先输入答案。</translation>
    </message>
</context>
<context>
    <name>nimbridge::Authoring</name>
    <message>
        <source>Your own words, boards and slides</source>
        <translation>你自己的文字、棋盘与幻灯片</translation>
    </message>
    <message>
        <source>Sprague-Grundy chart</source>
        <translation>SG值图表</translation>
    </message>
</context>
<context>
    <name>nimbridge::BoardPane</name>
    <message>
        <source>The page on the stage</source>
        <translation>演示时的页面</translation>
    </message>
</context>
<context>
    <name>nimbridge::BoardView</name>
    <message>
        <source>Now click where the arrow is to point.</source>
        <translation>现在单击箭头要指向的位置。</translation>
    </message>
</context>
<context>
    <name>nimbridge::Canvas</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part, and Space clicks.</source>
        <translation>用方向键在各元素间移动，按空格键相当于单击。</translation>
    </message>
</context>
<context>
    <name>nimbridge::ChartView</name>
    <message>
        <source>Chart of values</source>
        <translation>SG值图表</translation>
    </message>
</context>
<context>
    <name>nimbridge::ClassWindow</name>
    <message>
        <source>Nimbridge: the class’s screen</source>
        <translation>Nimbridge：课堂屏幕</translation>
    </message>
</context>
<context>
    <name>nimbridge::CompareDialog</name>
    <message>
        <source>Compare two games</source>
        <translation>比较两个游戏</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Play the difference</source>
        <translation>对弈差游戏</translation>
    </message>
</context>
<context>
    <name>nimbridge::CoursePage</name>
    <message>
        <source>✓ Every exercise solved</source>
        <translation>✓ 练习已全部完成</translation>
    </message>
    <message>
        <source>Exercises solved: %1 of %2</source>
        <translation>已完成练习：%1 / %2</translation>
    </message>
    <message>
        <source>A course in combinatorial games</source>
        <translation>组合博弈课程</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>only shown: %1</source>
        <translation>仅看了答案：%1</translation>
    </message>
    <message>
        <source>hint or retry: %1</source>
        <translation>经提示或重试：%1</translation>
    </message>
</context>
<context>
    <name>nimbridge::Documents</name>
    <message>
        <source>Nimbridge documents</source>
        <translation>Nimbridge 文档</translation>
    </message>
    <message>
        <source>The document was not saved</source>
        <translation>文档未能保存</translation>
    </message>
    <message>
        <source>Your work is still open, and any earlier file is unchanged.</source>
        <translation>你的内容仍处于打开状态，原有文件（如有）未被改动。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>更改尚未保存</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Reloading loses the changes made here. Overwriting loses those made there. A copy keeps both.</source>
        <translation>重新加载会丢失这里的修改，覆盖会丢失那边的修改，另存副本则两者都保留。</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>另存副本…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Save the changes to these tabs?</source>
        <translation>要保存对这些标签页的修改吗？</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>全部放弃</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>全部保存</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课文</translation>
    </message>
</context>
<context>
    <name>nimbridge::ExercisePanel</name>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✗ Not right</source>
        <translation>✗ 不正确</translation>
    </message>
    <message>
        <source>The reply: %1.</source>
        <translation>对手的应对：%1。</translation>
    </message>
    <message>
        <source>Just before the mistake</source>
        <translation>失误之前的局面</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>更多提示</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
</context>
<context>
    <name>nimbridge::ExperimentDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新测量</translation>
    </message>
</context>
<context>
    <name>nimbridge::ExportActions</name>
    <message>
        <source>There is no chart to export yet.</source>
        <translation>还没有可导出的图表。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Change it as you like. File ▸ Worksheet… then puts it back.</source>
        <translation>可随意修改，之后用“文件 ▸ 练习卷…”放回。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>更改尚未保存</translation>
    </message>
    <message>
        <source>Problems of the worksheet were changed by hand, and the set is not saved.</source>
        <translation>练习卷的题目经过手动修改，但试卷组尚未保存。</translation>
    </message>
</context>
<context>
    <name>nimbridge::ExportDialog</name>
    <message>
        <source>With answers</source>
        <translation>含答案</translation>
    </message>
    <message>
        <source>With a legend</source>
        <translation>含图例</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>As a handout on A4</source>
        <translation>排成 A4 讲义</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>TikZ picture, to input</source>
        <translation>TikZ 图（供插入）</translation>
    </message>
    <message>
        <source>LaTeX document</source>
        <translation>LaTeX 文档</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>DOT graph</source>
        <translation>DOT 图</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>State graph</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>Contracted graph</source>
        <translation>收缩后的图</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Xor table</source>
        <translation>异或表</translation>
    </message>
    <message>
        <source>Board and contracted graph</source>
        <translation>棋盘与收缩后的图</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>单张图片</translation>
    </message>
    <message>
        <source>Every step of the explanation</source>
        <translation>讲解的每一步</translation>
    </message>
    <message>
        <source>Every move of a perfect game</source>
        <translation>最优对局的每一步</translation>
    </message>
    <message>
        <source>Every move of the game</source>
        <translation>本局的每一步</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Print, in grey</source>
        <translation>打印（灰度）</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>图片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>大小(&amp;S)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Page of the preview</source>
        <translation>预览页码</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 厘米</translation>
    </message>
    <message>
        <source>%1 of %2, each %3</source>
        <translation>第 %1 张，共 %2 张，每张 %3</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Exported to %1 and the files after it, up to %2</source>
        <translation>已导出到 %1 至 %2 的各个文件</translation>
    </message>
    <message>
        <source>Exporting… Close stops it.</source>
        <translation>正在导出…单击“关闭”可中止。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>One file for any browser. The arrow keys step through it.</source>
        <translation>单个文件，任何浏览器都能打开。用方向键逐步浏览。</translation>
    </message>
</context>
<context>
    <name>nimbridge::GamePanel</name>
    <message>
        <source>MOVES</source>
        <translation>对局记录</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>交换角色</translation>
    </message>
    <message>
        <source>Moves so far</source>
        <translation>已走的各步</translation>
    </message>
    <message>
        <source>The computer takes over your side</source>
        <translation>由电脑接替你这一方</translation>
    </message>
    <message>
        <source>OPPONENT</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Go through the game</source>
        <translation>回看对局</translation>
    </message>
    <message>
        <source>The computer plays against itself</source>
        <translation>电脑与自己对弈</translation>
    </message>
    <message>
        <source>%1 ✗ loses the win</source>
        <translation>%1 ✗ 错失胜局</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>首次失误</translation>
    </message>
    <message>
        <source>Go back to just before the first move that threw away a win</source>
        <translation>回到首次错失胜局的那一步之前</translation>
    </message>
</context>
<context>
    <name>nimbridge::GuessPanel</name>
    <message>
        <source>Test</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>The value is</source>
        <translation>SG值为</translation>
    </message>
    <message>
        <source>The mover loses if</source>
        <translation>先手必败的条件</translation>
    </message>
    <message>
        <source>Kind of guess</source>
        <translation>猜想类型</translation>
    </message>
    <message>
        <source>Every letter runs over this range</source>
        <translation>每个字母都取遍此范围</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜想</translation>
    </message>
    <message>
        <source>TEST A GUESS</source>
        <translation>检验猜想</translation>
    </message>
    <message>
        <source>Trying every case…</source>
        <translation>正在逐一检验…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>A formula in %1</source>
        <translation>关于 %1 的公式</translation>
    </message>
</context>
<context>
    <name>nimbridge::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记法</translation>
    </message>
    <message>
        <source>On a board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Go from one part of the board to the next</source>
        <translation>在棋盘的各元素间移动</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>空格、回车</translation>
    </message>
    <message>
        <source>Click that part. With Shift, Shift-click it.</source>
        <translation>单击该元素。同时按 Shift 则相当于按住 Shift 单击。</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Call off a drag, a selection or a question</source>
        <translation>取消拖动、选择或询问</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go on to the buttons and lists</source>
        <translation>转到按钮与列表</translation>
    </message>
    <message>
        <source>A sum: move in exactly one part</source>
        <translation>游戏的组合：每步恰好在一个子游戏中操作</translation>
    </message>
    <message>
        <source>Move in one or two parts at once</source>
        <translation>每步在一个或两个子游戏中同时操作</translation>
    </message>
    <message>
        <source>Moore’s Nim: take from one or two heaps</source>
        <translation>Moore Nim：从一堆或两堆中取</translation>
    </message>
    <message>
        <source>Whoever cannot move wins</source>
        <translation>无法操作的一方赢</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Click an example to open it. A number may be written 10^9 or 1e9, and can go up to 10^18.</source>
        <translation>单击示例即可打开。数可以写成 10^9 或 1e9 的形式，最大为 10^18。</translation>
    </message>
    <message>
        <source>Expressions</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>Conditions and guesses use + - * / % ** &amp; | ^ &lt;&lt; &gt;&gt;, comparisons, and, or, not, “x if c else y”, min, max, abs, gcd and popcount. Division rounds down, ** is a power and ^ is xor.</source>
        <translation>条件与猜想中可以使用 + - * / % ** &amp; | ^ &lt;&lt; &gt;&gt;、比较运算、and、or、not、“x if c else y”、min、max、abs、gcd 与 popcount。除法向下取整，** 表示乘方，^ 表示异或。</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>局面族</translation>
    </message>
    <message>
        <source>Tables, guesses and worksheets take a position with single letters in place of numbers, such as “take(l..r) n” or “stairs a b c”.</source>
        <translation>打表、检验猜想与生成练习卷时，用单个字母代替局面中的数，如“take(l..r) n”或“stairs a b c”。</translation>
    </message>
    <message>
        <source>Nimbridge %1 teaches combinatorial games.

It is free software under the GNU General Public License, version 3 or later. Its lessons, and its Russian and Chinese translations, are model-written.</source>
        <translation>Nimbridge %1 是组合博弈教学软件。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布。其课文以及俄文、中文翻译均由模型撰写。</translation>
    </message>
    <message>
        <source>About Nimbridge</source>
        <translation>关于 Nimbridge</translation>
    </message>
</context>
<context>
    <name>nimbridge::ImportDialog</name>
    <message>
        <source>%1. Vertices: %2. Edges: %3.</source>
        <translation>%1。顶点数：%2。边数：%3。</translation>
    </message>
    <message>
        <source>%1. Parts: %2.</source>
        <translation>%1。子游戏数：%2。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Directed graph</source>
        <translation>有向图</translation>
    </message>
    <message>
        <source>Shannon game</source>
        <translation>香农开关游戏</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>石子堆</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Tokens on</source>
        <translation>棋子位置</translation>
    </message>
    <message>
        <source>Terminals</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>The start of the text</source>
        <translation>文本的开头部分</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It cannot be read like this.</source>
        <translation>无法按此方式读取。</translation>
    </message>
    <message>
        <source>Test case</source>
        <translation>测试数据</translation>
    </message>
</context>
<context>
    <name>nimbridge::Learning</name>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>The &amp;course</source>
        <translation>课程(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;ontinue the course</source>
        <translation>继续课程(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课文(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset progress…</source>
        <translation>重置进度(&amp;R)…</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>重置进度</translation>
    </message>
    <message>
        <source>Forget every solved exercise, score and level? This cannot be undone.</source>
        <translation>要清除所有练习完成记录、得分与级别吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>学习课程</translation>
    </message>
    <message>
        <source>Exercises solved: %1 of %2</source>
        <translation>已完成练习：%1 / %2</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Endless exercises, with hints</source>
        <translation>题目不限量，附带提示</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1，第 %2 级</translation>
    </message>
    <message>
        <source>&amp;Begin the course</source>
        <translation>开始课程(&amp;B)</translation>
    </message>
    <message>
        <source>Nineteen lessons, from no knowledge</source>
        <translation>十九节课，从零开始</translation>
    </message>
</context>
<context>
    <name>nimbridge::LessonDialog</name>
    <message>
        <source>Export the lesson</source>
        <translation>导出课文</translation>
    </message>
    <message>
        <source>Slides, as PDF</source>
        <translation>幻灯片，PDF</translation>
    </message>
    <message>
        <source>Slides, as LaTeX for beamer</source>
        <translation>幻灯片，beamer 用的 LaTeX</translation>
    </message>
    <message>
        <source>A4 handout, as PDF</source>
        <translation>A4 讲义，PDF</translation>
    </message>
    <message>
        <source>A4 handout, as LaTeX</source>
        <translation>A4 讲义，LaTeX</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Page of the preview</source>
        <translation>预览页码</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>For students: no notes, and no answers to exercises</source>
        <translation>学生版：不含备注与练习答案</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>With the speaker’s notes</source>
        <translation>包含讲者备注</translation>
    </message>
    <message>
        <source>Web page, for any browser</source>
        <translation>网页，适用于任何浏览器</translation>
    </message>
    <message>
        <source>One file that steps through these pages, and marks the exercises unless their answers are hidden.</source>
        <translation>单个文件，可逐步浏览这些页面；答案未隐藏时还会批改练习。</translation>
    </message>
</context>
<context>
    <name>nimbridge::LessonEditor</name>
    <message>
        <source>Title of the lesson</source>
        <translation>课文标题</translation>
    </message>
    <message>
        <source>See the lesson as a student will</source>
        <translation>以学生的视角查看课文</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Summary of the lesson…</source>
        <translation>课文摘要…</translation>
    </message>
    <message>
        <source>What students read before the first page</source>
        <translation>学生在第一页之前读到的内容</translation>
    </message>
    <message>
        <source>That change was taken back.</source>
        <translation>该修改已撤回。</translation>
    </message>
    <message>
        <source>Pictures are kept in the lesson’s folder, so save the lesson first.</source>
        <translation>图片保存在课文所在的文件夹中，请先保存课文。</translation>
    </message>
    <message>
        <source>Add page</source>
        <translation>添加页面</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Solver’s words without the theory</source>
        <translation>求解说明不引用定理</translation>
    </message>
    <message>
        <source>A further beat of this page</source>
        <translation>本页的下一段（带自己的棋盘）</translation>
    </message>
    <message>
        <source>this</source>
        <translation>这里</translation>
    </message>
    <message>
        <source>First highlight the things on the board, with Mark.</source>
        <translation>请先用“批注”在棋盘上高亮这些对象。</translation>
    </message>
</context>
<context>
    <name>nimbridge::LessonPage</name>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Practise this topic</source>
        <translation>练习本专题</translation>
    </message>
    <message>
        <source>Page of the lesson</source>
        <translation>课文页码</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Read the lesson’s file again</source>
        <translation>重新读取课文文件</translation>
    </message>
    <message>
        <source>Set the board up as the lesson has it</source>
        <translation>把棋盘恢复为课文中的局面</translation>
    </message>
    <message>
        <source>This lesson cannot be opened</source>
        <translation>无法打开此课文</translation>
    </message>
    <message>
        <source>Mend the file and save it, and then press Reload.</source>
        <translation>请修正并保存文件，然后单击“重新加载”。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>Copy and edit</source>
        <translation>复制并编辑</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>编辑课文</translation>
    </message>
    <message>
        <source>Slides and handout…</source>
        <translation>幻灯片与讲义…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>%1 (answer shown)</source>
        <translation>%1（已看答案）</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>换一个局面</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>✓ %1 (hint or retry)</source>
        <translation>✓ %1（经提示或重试）</translation>
    </message>
</context>
<context>
    <name>nimbridge::LessonText</name>
    <message>
        <source>The glossary has no such term.</source>
        <translation>术语表中没有这个词。</translation>
    </message>
    <message>
        <source>Copy the %1</source>
        <translation>复制 %1 代码</translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ 已复制</translation>
    </message>
</context>
<context>
    <name>nimbridge::MainWindow</name>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>The language will change at the next start.</source>
        <translation>语言将在下次启动时切换。</translation>
    </message>
    <message>
        <source>The computer’s reply will wait for the next press.</source>
        <translation>再按一次键，电脑才会应对。</translation>
    </message>
    <message>
        <source>The computer will reply at once.</source>
        <translation>电脑将立即应对。</translation>
    </message>
</context>
<context>
    <name>nimbridge::MarkBar</name>
    <message>
        <source>Highlight</source>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Tree A</source>
        <translation>树 A</translation>
    </message>
    <message>
        <source>Tree B</source>
        <translation>树 B</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>nimbridge::ModeBar</name>
    <message>
        <source>Merge reorderings</source>
        <translation>忽略顺序</translation>
    </message>
    <message>
        <source>State graph</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>Show positions that differ only in the order of their heaps as one vertex</source>
        <translation>把仅各堆顺序不同的局面显示为一个顶点</translation>
    </message>
    <message>
        <source>Open the graph of all the positions that play can reach</source>
        <translation>打开由对局中所有可达局面构成的图</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Label it</source>
        <translation>动手标记</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>SG值</translation>
    </message>
    <message>
        <source>Open the values of this rule as a chart and a table, and test a guess</source>
        <translation>以图表与表格查看此规则的SG值，并检验猜想</translation>
    </message>
    <message>
        <source>Choose what the board shows</source>
        <translation>选择棋盘上显示的内容</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Contracted</source>
        <translation>收缩图</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>Edge numbers</source>
        <translation>边的编号</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>Chart under the board</source>
        <translation>棋盘下方的图表</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Draw your own highlights, arrows and labels on the board</source>
        <translation>在棋盘上添加自己的高亮、箭头与文字</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
</context>
<context>
    <name>nimbridge::NewPages</name>
    <message>
        <source>New lesson</source>
        <translation>新课文</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>新页面</translation>
    </message>
    <message>
        <source>Text alone</source>
        <translation>纯文字页</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>标题页</translation>
    </message>
    <message>
        <source>More text for the same board</source>
        <translation>同一棋盘的更多文字</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The picture could not be copied into the lesson’s folder.</source>
        <translation>无法把图片复制到课文所在的文件夹。</translation>
    </message>
</context>
<context>
    <name>nimbridge::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Your own notes, which are saved with the document and stay off the class’s screen</source>
        <translation>你自己的备注，随文档保存，不会显示在课堂屏幕上</translation>
    </message>
    <message>
        <source>There are no notes here.</source>
        <translation>此处没有备注。</translation>
    </message>
</context>
<context>
    <name>nimbridge::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>nimbridge::OpenActions</name>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Graphs and positions</source>
        <translation>图与局面</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>nimbridge::Outlets</name>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>插图已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The figure has gone to the printer.</source>
        <translation>插图已发送到打印机。</translation>
    </message>
</context>
<context>
    <name>nimbridge::PageForm</name>
    <message>
        <source>Title of the page</source>
        <translation>页面标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>What the class reads. Use **bold**, lists with -, and formulas such as $a_1 \oplus a_2$.</source>
        <translation>学生看到的文字。可用 **粗体**、以 - 开头的列表，以及 $a_1 \oplus a_2$ 这样的公式。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes, for your screen only</source>
        <translation>备注，只显示在你的屏幕上</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Your own hints, one on each line</source>
        <translation>你自己的提示，每行一条</translation>
    </message>
    <message>
        <source>Words added to the question</source>
        <translation>问题的补充说明</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>THE BOARD OPENS</source>
        <translation>棋盘的打开方式</translation>
    </message>
    <message>
        <source>The class moves first, and the computer replies.</source>
        <translation>学生先走，电脑应对。</translation>
    </message>
    <message>
        <source>Say who wins</source>
        <translation>判断谁获胜</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>找出一种必胜走法</translation>
    </message>
    <message>
        <source>Count the winning moves</source>
        <translation>数出必胜走法</translation>
    </message>
    <message>
        <source>Beat the computer</source>
        <translation>战胜电脑</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>求值</translation>
    </message>
    <message>
        <source>Classify the game</source>
        <translation>判断游戏的类别</translation>
    </message>
    <message>
        <source>Label every vertex P or N</source>
        <translation>给每个顶点标上 P 或 N</translation>
    </message>
    <message>
        <source>Give every vertex its value</source>
        <translation>标出各顶点SG值</translation>
    </message>
    <message>
        <source>One paragraph for each press</source>
        <translation>每按一次显示一段</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>图片…</translation>
    </message>
    <message>
        <source>Remove what the page claims</source>
        <translation>删除本页声明的结论</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>用来对弈</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>As an exercise</source>
        <translation>作为练习</translation>
    </message>
    <message>
        <source>Show who wins, and why</source>
        <translation>显示谁获胜及原因</translation>
    </message>
    <message>
        <source>The clicker goes on through the steps</source>
        <translation>用翻页笔逐步讲解</translation>
    </message>
    <message>
        <source>Its reply waits for the next press</source>
        <translation>再按一次电脑才应对</translation>
    </message>
    <message>
        <source>Point at what is highlighted</source>
        <translation>指向高亮的对象</translation>
    </message>
    <message>
        <source>A term of the glossary</source>
        <translation>术语表中的词</translation>
    </message>
    <message>
        <source>Colour two trees or sets</source>
        <translation>给两棵树或两个集合涂色</translation>
    </message>
    <message>
        <source>Give a formula for the value</source>
        <translation>写出SG值的公式</translation>
    </message>
    <message>
        <source>Give a condition for losing</source>
        <translation>写出必败的条件</translation>
    </message>
    <message>
        <source>Build a position</source>
        <translation>构造局面</translation>
    </message>
    <message>
        <source>Reduce it to Nim</source>
        <translation>化为 Nim</translation>
    </message>
    <message>
        <source>Find the false step</source>
        <translation>找出错误的一步</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>插入</translation>
    </message>
</context>
<context>
    <name>nimbridge::PageList</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>nimbridge::PageLooks</name>
    <message>
        <source>The text does not fit the stage at its least size, and would come in parts. Shorten it, or move some to a new page.</source>
        <translation>即使用最小字号，文字也放不下，将分几次显示。请缩短，或把一部分移到新页面。</translation>
    </message>
    <message>
        <source>A formula or a table is too wide for the stage, and would be too small for the back row.</source>
        <translation>有公式或表格太宽，缩小后后排将看不清。</translation>
    </message>
    <message>
        <source>Two stars make italics of what is between them. For a product or a nimber, write $2*3$ or $*2$.</source>
        <translation>两个星号会把中间的内容变成斜体。乘积或 Nim 数请写成 $2*3$ 或 $*2$。</translation>
    </message>
</context>
<context>
    <name>nimbridge::PositionBar</name>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Type a position, such as nim 3 4 5, and press Enter</source>
        <translation>输入局面，如 nim 3 4 5，然后按回车键</translation>
    </message>
    <message>
        <source>This position is too long to show. Edit ▸ Copy copies it.</source>
        <translation>此局面太长，无法显示。可用“编辑 ▸ 复制”来复制它。</translation>
    </message>
</context>
<context>
    <name>nimbridge::PositionRow</name>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
</context>
<context>
    <name>nimbridge::PracticePage</name>
    <message>
        <source>Topic</source>
        <translation>专题</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>练习 %1</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>首次作答即正确：%1 / %2。</translation>
    </message>
    <message>
        <source>The next exercise is at level %1.</source>
        <translation>下一题为第 %1 级。</translation>
    </message>
    <message>
        <source>In a row: %1.</source>
        <translation>连续答对：%1 题。</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Skip this exercise</source>
        <translation>跳过此题</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
</context>
<context>
    <name>nimbridge::Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>打印(&amp;P)</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>文字大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Small</source>
        <translation>小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>中(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Large</source>
        <translation>大(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Very large</source>
        <translation>特大(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>慢速(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>正常(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>快速(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>关闭(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The system’s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Some settings in “%1” are damaged, so the usual ones stand in for them.</source>
        <translation>“%1”中的部分设置已损坏，已改用默认值。</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so settings will not be kept.</source>
        <translation>无法写入“%1”，因此设置不会保留。</translation>
    </message>
</context>
<context>
    <name>nimbridge::Presenter</name>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
</context>
<context>
    <name>nimbridge::ProgressStore</name>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>你的学习进度目前无法保存。%1</translation>
    </message>
</context>
<context>
    <name>nimbridge::PuzzleForm</name>
    <message>
        <source>The steps of the argument, one on each line</source>
        <translation>论证的各步，每行一步</translation>
    </message>
    <message>
        <source>The family, such as take(1..3) n</source>
        <translation>局面族，例如 take(1..3) n</translation>
    </message>
    <message>
        <source>The property, such as loses and count == 3</source>
        <translation>性质，例如 loses and count == 3</translation>
    </message>
    <message>
        <source>A right answer, such as n % 4</source>
        <translation>一个正确答案，例如 n % 4</translation>
    </message>
    <message>
        <source>A position that has it</source>
        <translation>具有该性质的一个局面</translation>
    </message>
    <message>
        <source>The number of the first false step</source>
        <translation>第一个错误步骤的编号</translation>
    </message>
    <message>
        <source>Why it is false</source>
        <translation>它为什么是错的</translation>
    </message>
</context>
<context>
    <name>nimbridge::ReasonPanel</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>WHY</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>SO FAR</source>
        <translation>已有推导</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>EVERY MOVE WINS</source>
        <translation>任何走法都必胜</translation>
    </message>
    <message>
        <source>THE FIRST %1 WINNING MOVES</source>
        <translation>前 %1 种必胜走法</translation>
    </message>
    <message>
        <source>WINNING MOVES</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>The winner is unknown</source>
        <translation>胜负未知</translation>
    </message>
    <message>
        <source>Reveal the verdict</source>
        <translation>揭晓结论</translation>
    </message>
    <message>
        <source>Reveal the reason</source>
        <translation>揭晓理由</translation>
    </message>
    <message>
        <source>Reveal the move</source>
        <translation>揭晓走法</translation>
    </message>
    <message>
        <source>HINT</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Who wins, and why?</source>
        <translation>谁胜？为什么？</translation>
    </message>
    <message>
        <source>RULES</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Show the winning moves</source>
        <translation>显示必胜走法</translation>
    </message>
</context>
<context>
    <name>nimbridge::RuleDialog</name>
    <message>
        <source>Write a rule</source>
        <translation>编写规则</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>从示例开始</translation>
    </message>
    <message>
        <source>Rule and position</source>
        <translation>规则与局面</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>THERE IS NO MOVE</source>
        <translation>没有走法</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
    <message>
        <source>Tabulate</source>
        <translation>列表</translation>
    </message>
</context>
<context>
    <name>nimbridge::SaveDialog</name>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>This also writes “%1”, which is already there. Replace it?</source>
        <translation>此操作还会写入“%1”，但该文件已存在。是否替换？</translation>
    </message>
</context>
<context>
    <name>nimbridge::SetupDialog</name>
    <message>
        <source>Misère: whoever cannot move wins</source>
        <translation>反常规则：无法操作的一方赢</translation>
    </message>
    <message>
        <source>Add another game to the sum</source>
        <translation>再添加一个子游戏</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>设置游戏</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Parts in one move, at most</source>
        <translation>每步最多改变的子游戏数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>nimbridge::Slides</name>
    <message>
        <source>The move that threw the win away here: %1</source>
        <translation>在此错失胜局的一步：%1</translation>
    </message>
    <message>
        <source>The computer’s move: %1</source>
        <translation>电脑的走法：%1</translation>
    </message>
    <message>
        <source>Winning moves: %1</source>
        <translation>必胜走法：%1</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>The computer has won</source>
        <translation>电脑获胜</translation>
    </message>
    <message>
        <source>You have won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>Guess the computer’s move</source>
        <translation>猜猜电脑会怎么走</translation>
    </message>
    <message>
        <source>Computer’s move (%1)</source>
        <translation>轮到电脑（%1）</translation>
    </message>
    <message>
        <source>Your move (%1)</source>
        <translation>轮到你（%1）</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>The last move: %1</source>
        <translation>上一步：%1</translation>
    </message>
    <message>
        <source>What will the computer play? The next press shows it.</source>
        <translation>电脑会怎么走？再按一下就知道。</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>编辑中</translation>
    </message>
</context>
<context>
    <name>nimbridge::StartPage</name>
    <message>
        <source>Who wins, why, and the figure, for any position. Choose a board, or type a position above.</source>
        <translation>任意局面，谁胜、为何胜，一图看清。请选择一个棋盘，或在上方输入局面。</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>MORE GAMES</source>
        <translation>更多游戏</translation>
    </message>
    <message>
        <source>Your own rule…</source>
        <translation>自定义规则…</translation>
    </message>
</context>
<context>
    <name>nimbridge::StepBar</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play steps</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step of the explanation</source>
        <translation>讲解步骤</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
</context>
<context>
    <name>nimbridge::StudyPage</name>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>现在轮到电脑。</translation>
    </message>
    <message>
        <source>State graph</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>This step only shows a move. Go on to the last step to play.</source>
        <translation>这一步只是演示走法。请前进到讲解的最后一步再走棋。</translation>
    </message>
    <message>
        <source>Press “Start again” to try another move.</source>
        <translation>单击“重新开始”可尝试其他走法。</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>完成此步</translation>
    </message>
    <message>
        <source>Let it move</source>
        <translation>让它走</translation>
    </message>
    <message>
        <source>Answers are hidden. Press PageDown to go through the steps, or R to reveal more.</source>
        <translation>答案已隐藏。按 PageDown 逐步查看，或按 R 继续揭晓。</translation>
    </message>
</context>
<context>
    <name>nimbridge::ToolRow</name>
    <message>
        <source>Keep vertices on a grid</source>
        <translation>使顶点对齐网格</translation>
    </message>
    <message>
        <source>Lay the graph out again</source>
        <translation>重新排布图</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Terminals</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>P or N</source>
        <translation>P 或 N</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>SG值</translation>
    </message>
    <message>
        <source>Click to add a vertex, drag to add an edge, Shift-drag to move.</source>
        <translation>单击添加顶点，拖动添加边，按住 Shift 拖动可移动。</translation>
    </message>
    <message>
        <source>Drag to move or to select, Shift-click to select more.</source>
        <translation>拖动可移动或框选，按住 Shift 单击可多选。</translation>
    </message>
    <message>
        <source>Click the first terminal, Shift-click the second.</source>
        <translation>单击设置第一个端点，按住 Shift 单击设置第二个。</translation>
    </message>
    <message>
        <source>Click to add a token, Shift-click to remove one.</source>
        <translation>单击添加棋子，按住 Shift 单击移除棋子。</translation>
    </message>
    <message>
        <source>Click a vertex and type its value.</source>
        <translation>单击顶点并输入其SG值。</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Click a thing to highlight it, and again to take that back.</source>
        <translation>单击对象即可高亮，再单击一次取消。</translation>
    </message>
    <message>
        <source>Drag from the tail of the arrow to its head, or click each.</source>
        <translation>从箭尾拖到箭头，或依次单击两处。</translation>
    </message>
    <message>
        <source>Click where a label is to stand, or click a label to change it.</source>
        <translation>单击要放文字的位置，或单击已有文字来修改。</translation>
    </message>
    <message>
        <source>Drag to draw.</source>
        <translation>拖动即可画线。</translation>
    </message>
    <message>
        <source>Click a mark, or drag over several.</source>
        <translation>单击一个批注，或拖过多个批注。</translation>
    </message>
    <message>
        <source>Click for the next label, or point and type P or L, N or W, or D.</source>
        <translation>单击切换标记，或指向顶点后键入 P 或 L、N 或 W，平局键入 D。</translation>
    </message>
</context>
<context>
    <name>nimbridge::ValueGrid</name>
    <message>
        <source>Table of values</source>
        <translation>SG值表</translation>
    </message>
</context>
<context>
    <name>nimbridge::ValuesPage</name>
    <message>
        <source>All %1 pasted values agree with the table.</source>
        <translation>粘贴的 %1 个值都与表一致。</translation>
    </message>
    <message>
        <source>All %1 pasted values agree with the table if they start at heap 1, not 0.</source>
        <translation>若从堆大小 1 而非 0 算起，粘贴的 %1 个值都与表一致。</translation>
    </message>
    <message>
        <source>The first difference is at heap %1: the pasted value is %2, and the true one is %3.</source>
        <translation>第一处差异在堆大小 %1 处：粘贴的值为 %2，正确的值为 %3。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Play this heap</source>
        <translation>试玩此堆</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>局面族</translation>
    </message>
    <message>
        <source>A position with letters, such as take(2..4) n or wythoff a b</source>
        <translation>含字母的局面，如 take(2..4) n 或 wythoff a b</translation>
    </message>
    <message>
        <source>Compare with another rule</source>
        <translation>与另一规则比较</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>Compare the values on the clipboard with the true ones</source>
        <translation>将剪贴板中的值与正确的SG值比较</translation>
    </message>
    <message>
        <source>How many values stand in a row</source>
        <translation>每行显示多少个值</translation>
    </message>
    <message>
        <source>The first and the last heap to show, or one heap to go to</source>
        <translation>要显示的起止堆大小，或要跳转到的堆大小</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>堆大小</translation>
    </message>
    <message>
        <source>Show a tenth as many</source>
        <translation>显示范围缩小到十分之一</translation>
    </message>
    <message>
        <source>Show ten times as many</source>
        <translation>显示范围扩大到十倍</translation>
    </message>
    <message>
        <source>Type one heap, or the first and the last, as in 0..100.</source>
        <translation>请输入一个堆大小，或起止范围，如 0..100。</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>%1 (◆ is %2)</source>
        <translation>%1（◆ 为 %2）</translation>
    </message>
    <message>
        <source>The period is proved</source>
        <translation>周期已证明</translation>
    </message>
    <message>
        <source>A period is observed</source>
        <translation>观察到周期</translation>
    </message>
    <message>
        <source>No period is seen</source>
        <translation>未发现周期</translation>
    </message>
    <message>
        <source>There is no table</source>
        <translation>暂无表格</translation>
    </message>
    <message>
        <source>There is no finished table to copy.</source>
        <translation>没有已算完的表可供复制。</translation>
    </message>
    <message>
        <source>The values on show were copied.</source>
        <translation>已复制当前显示的SG值。</translation>
    </message>
    <message>
        <source>Values can be checked only for a family with one letter.</source>
        <translation>只有含一个字母的局面族才能核对SG值。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>The values are hidden</source>
        <translation>SG值已隐藏</translation>
    </message>
    <message>
        <source>Reveal the values</source>
        <translation>揭晓SG值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>SG值</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>谁获胜</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>显示证明</translation>
    </message>
    <message>
        <source>Build it bar by bar</source>
        <translation>逐个求值</translation>
    </message>
    <message>
        <source>Check copied values</source>
        <translation>核对已复制的值</translation>
    </message>
    <message>
        <source>The dark cells are P. Point at a cell to light its options, the winning ones in green. Click it to play from it.</source>
        <translation>深色格子是 P 局面。指向一个格子可点亮它的后继局面，其中制胜的显示为绿色；单击即可从它开始对局。</translation>
    </message>
</context>
<context>
    <name>nimbridge::WorksheetDialog</name>
    <message>
        <source>Open in a tab</source>
        <translation>在标签页中打开</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Save with the key…</source>
        <translation>连同答案保存…</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>The first player wins</source>
        <translation>先手必胜</translation>
    </message>
    <message>
        <source>The second player wins</source>
        <translation>后手必胜</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>LaTeX document</source>
        <translation>LaTeX 文档</translation>
    </message>
    <message>
        <source>A TikZ picture for each problem</source>
        <translation>每题一张 TikZ 图</translation>
    </message>
    <message>
        <source>An SVG drawing for each problem</source>
        <translation>每题一张 SVG 矢量图</translation>
    </message>
    <message>
        <source>Print, in grey</source>
        <translation>打印（灰度）</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>The problem to open</source>
        <translation>要打开的题目</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Page of the preview</source>
        <translation>预览页码</translation>
    </message>
    <message>
        <source>The same from the command line</source>
        <translation>等效的命令行</translation>
    </message>
    <message>
        <source>One family a line. Letters stand for numbers, and digraph and shannon make random graphs.</source>
        <translation>每行一个局面族。字母代表数，digraph 与 shannon 生成随机图。</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>局面族</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>题数(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>随机种子(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Outcome</source>
        <translation>胜负结果(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>the greatest number</source>
        <translation>数值上限</translation>
    </message>
    <message>
        <source>the seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Making the problems…</source>
        <translation>正在生成题目…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved the problems as %1 and the key as %2.</source>
        <translation>题目已保存为 %1，答案已保存为 %2。</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Keep only problems of this level of practice, or harder</source>
        <translation>只保留此练习级别或更难的题目</translation>
    </message>
    <message>
        <source>The paper that it is on</source>
        <translation>题目所在的试卷</translation>
    </message>
    <message>
        <source>Put the board of the current tab in the place of this problem</source>
        <translation>用当前标签页的棋盘替换这道题</translation>
    </message>
    <message>
        <source>Give up the changes made by hand, and draw the problems again</source>
        <translation>放弃手动修改，重新抽题</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>标题(&amp;I)</translation>
    </message>
    <message>
        <source>Numbers &amp;up to</source>
        <translation>数值上限(&amp;U)</translation>
    </message>
    <message>
        <source>P&amp;apers</source>
        <translation>份数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>级别(&amp;L)</translation>
    </message>
    <message>
        <source>Change problem</source>
        <translation>修改题目</translation>
    </message>
    <message>
        <source>of paper</source>
        <translation>所在试卷</translation>
    </message>
    <message>
        <source>Saved the set as %1. File ▸ Open… brings it back.</source>
        <translation>试卷组已保存为 %1。用“文件 ▸ 打开…”可再次打开。</translation>
    </message>
    <message>
        <source>No command makes this set, since it was changed by hand.</source>
        <translation>这组试卷经过手动修改，没有对应的命令。</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>重新抽题</translation>
    </message>
    <message>
        <source>Take from the tab</source>
        <translation>取自标签页</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Save the set…</source>
        <translation>保存试卷组…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>nimbridge::Workspace</name>
    <message>
        <source>“%1” could not be opened again. %2</source>
        <translation>无法重新打开“%1”。%2</translation>
    </message>
    <message>
        <source>Unsaved work was brought back. Its tab is marked with a dot.</source>
        <translation>已恢复未保存的内容，其标签页以圆点标出。</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>若程序崩溃，未保存的内容将会丢失。%1</translation>
    </message>
</context>
</TS>
