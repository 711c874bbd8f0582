<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Words</name>
    <message>
        <source>xor</source>
        <translation>xor</translation>
    </message>
    <message>
        <source>%1. %2.</source>
        <translation>%1. %2.</translation>
    </message>
    <message>
        <source>Every move wins.</source>
        <translation>Любой ход выигрывает.</translation>
    </message>
    <message>
        <source>Winning moves:</source>
        <translation>Выигрышные ходы:</translation>
    </message>
    <message>
        <source>There are more winning moves, which “solve --moves all” lists.</source>
        <translation>Есть и другие выигрышные ходы: их выводит «solve --moves all».</translation>
    </message>
    <message>
        <source>Working: %1 s</source>
        <translation>Вычисление: %1 с</translation>
    </message>
    <message>
        <source>Nimbridge teaches combinatorial games. With no command it opens its window.</source>
        <translation>Nimbridge обучает комбинаторным играм. Без команды открывается окно программы.</translation>
    </message>
    <message>
        <source>A position looks like: nim 3 4 5, &quot;take(1,3,4) 14&quot;, stairs 2 1 3, &quot;digraph{a-&gt;b; b-&gt;c} a&quot;, bridgit 5.</source>
        <translation>Примеры позиций: nim 3 4 5, &quot;take(1,3,4) 14&quot;, stairs 2 1 3, &quot;digraph{a-&gt;b; b-&gt;c} a&quot;, bridgit 5.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Вывести версию</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Использование</translation>
    </message>
    <message>
        <source>Say who wins, and by which moves</source>
        <translation>Определить, кто выигрывает и какими ходами</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Вывести JSON</translation>
    </message>
    <message>
        <source>Solve one position a line from standard input</source>
        <translation>Решать позиции со стандартного ввода, по одной в строке</translation>
    </message>
    <message>
        <source>How many winning moves to list (100)</source>
        <translation>Сколько выигрышных ходов выводить (100)</translation>
    </message>
    <message>
        <source>Give the reasoning, step by step</source>
        <translation>Привести рассуждение по шагам</translation>
    </message>
    <message>
        <source>What to draw (board)</source>
        <translation>Что рисовать (board)</translation>
    </message>
    <message>
        <source>Give up on a search after this long (60)</source>
        <translation>Прервать перебор через столько секунд (60)</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Вывести эту справку</translation>
    </message>
    <message>
        <source>The language (the system&apos;s)</source>
        <translation>Язык (системный)</translation>
    </message>
    <message>
        <source>Read this file, even if its name looks like a position; - is standard input</source>
        <translation>Читать этот файл, даже если его имя похоже на позицию; - означает стандартный ввод</translation>
    </message>
    <message>
        <source>What the file holds</source>
        <translation>Что содержит файл</translation>
    </message>
    <message>
        <source>The vertices that carry tokens</source>
        <translation>Вершины, на которых стоят фишки</translation>
    </message>
    <message>
        <source>The terminals of a Shannon game</source>
        <translation>Полюсы в игре Шеннона</translation>
    </message>
    <message>
        <source>Whether the first row is a header</source>
        <translation>Считать ли первую строку заголовком</translation>
    </message>
    <message>
        <source>The file&apos;s encoding, such as windows-1251 or GB18030</source>
        <translation>Кодировка файла, например windows-1251 или GB18030</translation>
    </message>
    <message>
        <source>The winner is unknown.</source>
        <translation>Победитель неизвестен.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Graph game</source>
        <translation>Игра на графе</translation>
    </message>
    <message>
        <source>Slide tokens, and see mex label every vertex</source>
        <translation>Двигайте фишки и смотрите, как mex размечает вершины</translation>
    </message>
    <message>
        <source>Draw your own graph</source>
        <translation>Нарисовать свой граф</translation>
    </message>
    <message>
        <source>Two tokens</source>
        <translation>Две фишки</translation>
    </message>
    <message>
        <source>A cycle, and draws</source>
        <translation>Цикл и ничьи</translation>
    </message>
    <message>
        <source>A sum of three games</source>
        <translation>Сумма трёх игр</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Кучи</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Ним</translation>
    </message>
    <message>
        <source>The game of 21</source>
        <translation>Игра «21»</translation>
    </message>
    <message>
        <source>A move that raises a value</source>
        <translation>Ход, повышающий значение</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Stones go down, and only odd steps count</source>
        <translation>Камни спускают вниз, важны лишь нечётные ступени</translation>
    </message>
    <message>
        <source>A win off an even step</source>
        <translation>Выигрыш с чётной ступени</translation>
    </message>
    <message>
        <source>Large piles</source>
        <translation>Большие кучи</translation>
    </message>
    <message>
        <source>Bridg-it</source>
        <translation>Бридж-ит</translation>
    </message>
    <message>
        <source>Claim or cut edges, and watch the graph contract</source>
        <translation>Закрепляйте или удаляйте рёбра и смотрите, как стягивается граф</translation>
    </message>
    <message>
        <source>Bridg-it of order 5</source>
        <translation>Бридж-ит порядка 5</translation>
    </message>
    <message>
        <source>Two paths, yet Cut wins</source>
        <translation>Два пути, но победит Режущий</translation>
    </message>
    <message>
        <source>Shannon game</source>
        <translation>Игра Шеннона</translation>
    </message>
    <message>
        <source>An edge cannot join two different graphs.</source>
        <translation>Ребро не может соединять два разных графа.</translation>
    </message>
    <message>
        <source>Select a vertex first.</source>
        <translation>Сначала выделите вершину.</translation>
    </message>
    <message>
        <source>Select vertices of one graph only.</source>
        <translation>Выделите вершины только одного графа.</translation>
    </message>
    <message>
        <source>Heaps and steps are changed in the position bar.</source>
        <translation>Кучи и ступени меняются в строке позиции.</translation>
    </message>
    <message>
        <source>Click anywhere to add a vertex</source>
        <translation>Щёлкните в любом месте, чтобы добавить вершину</translation>
    </message>
    <message>
        <source>Then drag from it to draw an edge</source>
        <translation>Затем протяните из неё ребро</translation>
    </message>
    <message>
        <source>There is no room for a vertex here.</source>
        <translation>Здесь нет места для вершины.</translation>
    </message>
    <message>
        <source>Name of the vertex</source>
        <translation>Имя вершины</translation>
    </message>
    <message>
        <source>There is no token here.</source>
        <translation>Здесь нет фишки.</translation>
    </message>
    <message>
        <source>The clipboard holds no graph.</source>
        <translation>В буфере обмена нет графа.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Введите целое число от %1 до %2.</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Значение вершины %1</translation>
    </message>
    <message>
        <source>No token stands on %1.</source>
        <translation>На вершине %1 нет фишки.</translation>
    </message>
    <message>
        <source>Several tokens can move here. Click one of them first, or drag it.</source>
        <translation>Сюда могут пойти несколько фишек. Сначала щёлкните по одной из них или перетащите её.</translation>
    </message>
    <message>
        <source>No token has an edge to %1.</source>
        <translation>Ни от одной фишки нет ребра в %1.</translation>
    </message>
    <message>
        <source>Drop the token on a vertex that an edge leads to.</source>
        <translation>Поставьте фишку на вершину, в которую ведёт ребро.</translation>
    </message>
    <message>
        <source>mover loses (P)</source>
        <translation>проигрыш (P)</translation>
    </message>
    <message>
        <source>mover wins (N)</source>
        <translation>выигрыш (N)</translation>
    </message>
    <message>
        <source>token</source>
        <translation>фишка</translation>
    </message>
    <message>
        <source>winning move</source>
        <translation>выигрышный ход</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>цикл</translation>
    </message>
    <message>
        <source>small number: moves left</source>
        <translation>мелкие цифры: ходов до конца</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>взять %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>take these to win</source>
        <translation>взять для победы</translation>
    </message>
    <message>
        <source>click to type a number</source>
        <translation>щелчок — ввод числа</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>всего %1</translation>
    </message>
    <message>
        <source>How many to take?</source>
        <translation>Сколько взять?</translation>
    </message>
    <message>
        <source>Short joins bottom to top</source>
        <translation>Соединяющий: снизу вверх</translation>
    </message>
    <message>
        <source>Cut joins left to right</source>
        <translation>Режущий: слева направо</translation>
    </message>
    <message>
        <source>terminal</source>
        <translation>полюс</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Граф</translation>
    </message>
    <message>
        <source>Contracted graph</source>
        <translation>Стянутый граф</translation>
    </message>
    <message>
        <source>Click an edge to play it.</source>
        <translation>Щёлкните по ребру, чтобы сделать ход.</translation>
    </message>
    <message>
        <source>out</source>
        <translation>выход</translation>
    </message>
    <message>
        <source>odd steps, which count</source>
        <translation>нечётные ступени (важны)</translation>
    </message>
    <message>
        <source>move…</source>
        <translation>спустить…</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>спустить %1</translation>
    </message>
    <message>
        <source>How many to move down?</source>
        <translation>Сколько камней спустить?</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>heap size n</source>
        <translation>размер кучи n</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Игрок 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Игрок 2</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Кто выигрывает?</translation>
    </message>
    <message>
        <source>Step on, or guess first</source>
        <translation>Идите дальше или попробуйте угадать</translation>
    </message>
    <message>
        <source>Label the graph to find out</source>
        <translation>Разметьте граф, чтобы узнать</translation>
    </message>
    <message>
        <source>The player to move wins</source>
        <translation>Ходящий выигрывает</translation>
    </message>
    <message>
        <source>The player to move loses</source>
        <translation>Ходящий проигрывает</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>No move is left</source>
        <translation>Ходов не осталось</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>Кто не может сделать ход, проигрывает.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>The value is 0</source>
        <translation>Значение равно 0</translation>
    </message>
    <message>
        <source>The value is %1, which is not 0</source>
        <translation>Значение равно %1, а не 0</translation>
    </message>
    <message>
        <source>%1 = 0</source>
        <translation>%1 = 0</translation>
    </message>
    <message>
        <source>%1 = %2, which is not 0</source>
        <translation>%1 = %2, а не 0</translation>
    </message>
    <message>
        <source>A position whose value is not 0 has a move to one whose value is 0. From there the opponent has no such move, and so never makes the last one.</source>
        <translation>Из позиции с ненулевым значением есть ход в позицию со значением 0. Оттуда у соперника такого хода нет, поэтому последний ход никогда не будет за ним.</translation>
    </message>
    <message>
        <source>No move keeps the value at 0, and after any move the opponent can bring it back to 0. The game ends at 0, on this player’s turn.</source>
        <translation>Ни один ход не сохраняет значение 0, а после любого хода соперник может снова сделать его нулевым. Игра закончится при значении 0, и без хода останется тот, кто ходит сейчас.</translation>
    </message>
    <message>
        <source>The column worth %1 has an odd number of ones. A move can make every column even, and then the opponent faces an xor of 0.</source>
        <translation>В разряде с весом %1 нечётное число единиц. Одним ходом можно сделать все разряды чётными, и сопернику достанется xor, равный 0.</translation>
    </message>
    <message>
        <source>Every column has an even number of ones. Any move spoils that, and the opponent can always restore it.</source>
        <translation>В каждом разряде чётное число единиц. Любой ход нарушает это свойство, а соперник всегда может его восстановить.</translation>
    </message>
    <message>
        <source>This game is a sum: each move is made in just one part. Find the value of each part, and the Sprague-Grundy theorem does the rest.</source>
        <translation>Эта игра — сумма: каждый ход делается только в одном слагаемом. Найдём значение каждого слагаемого и применим теорему Шпрага — Гранди.</translation>
    </message>
    <message>
        <source>Write the values in binary and add each column without carrying. That is their xor, %1, and it is the value of the whole position.</source>
        <translation>Запишем значения в двоичной системе и сложим поразрядно без переносов. Получим их xor, равный %1, — это и есть значение всей позиции.</translation>
    </message>
    <message>
        <source>The highest odd column is the one worth %1. Some row must have a one there, and the row of value %2 does.</source>
        <translation>Старший нечётный разряд имеет вес %1. В какой-то строке в нём обязательно стоит единица: такова строка со значением %2.</translation>
    </message>
    <message>
        <source>Its target is %1 ⊕ %2 = %3. That is less than %1, so a move reaches it, and then the xor is 0.</source>
        <translation>В ней нужно получить %1 ⊕ %2 = %3. Это меньше, чем %1, значит, такой ход есть, и после него xor равен 0.</translation>
    </message>
    <message>
        <source>Any move that changes a row by the same xor wins too, even one that raises its value.</source>
        <translation>Выигрывает и любой другой ход, который меняет в одной из строк те же разряды, даже если её значение при этом растёт.</translation>
    </message>
    <message>
        <source>Every column is even. A move changes the value of exactly one row, so it makes some column odd.</source>
        <translation>Все разряды чётные. Ход меняет значение ровно одной строки, поэтому какой-то разряд станет нечётным.</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>остальные</translation>
    </message>
    <message>
        <source>value %1 → %2</source>
        <translation>значение %1 → %2</translation>
    </message>
    <message>
        <source>mex {%1} = %2</source>
        <translation>mex {%1} = %2</translation>
    </message>
    <message>
        <source>The least number missing is %1.</source>
        <translation>Наименьшее отсутствующее число — %1.</translation>
    </message>
    <message>
        <source>Play can go round a cycle, so it is not enough to keep the win: each move must also bring the end nearer. The quickest winning move is listed first.</source>
        <translation>Игра может пойти по циклу, поэтому мало сохранять выигрыш: каждый ход должен ещё и приближать конец партии. Первым указан ход, который выигрывает быстрее всех.</translation>
    </message>
    <message>
        <source>No move leads to a lost position, but some move leads to another draw. Neither player can force the end without losing.</source>
        <translation>Ходов в проигрышную позицию нет, но есть ход в ничейную. Ни один из игроков не может добиться конца игры, не проиграв.</translation>
    </message>
    <message>
        <source>Moves left with best play: %1</source>
        <translation>Ходов до конца при правильной игре: %1</translation>
    </message>
    <message>
        <source>With best play the game never ends</source>
        <translation>При правильной игре партия бесконечна</translation>
    </message>
    <message>
        <source>The position has no part %1.</source>
        <translation>В позиции нет слагаемого %1.</translation>
    </message>
    <message>
        <source>heap %1</source>
        <translation>куча %1</translation>
    </message>
    <message>
        <source>heap %1: %2 → %3</source>
        <translation>куча %1: %2 → %3</translation>
    </message>
    <message>
        <source>heap %1: take %2</source>
        <translation>куча %1: взять %2</translation>
    </message>
    <message>
        <source>A move takes at least 1 stone, and this heap has %1.</source>
        <translation>За ход берут хотя бы 1 камень; камней в этой куче: %1.</translation>
    </message>
    <message>
        <source>The rule %1 does not allow taking %2 from a heap of %3.</source>
        <translation>Правило %1 не позволяет взять %2 из кучи размера %3.</translation>
    </message>
    <message>
        <source>In Nim a heap can become any smaller heap. So its options have every value below its size, and the least one missing is the size itself: sg(n) = n.</source>
        <translation>В ниме из кучи можно получить любую меньшую. Поэтому ходы дают все значения, меньшие её размера, а наименьшее отсутствующее — сам размер: sg(n) = n.</translation>
    </message>
    <message>
        <source>A move takes from 1 to %1, so the options of a heap have every smaller remainder modulo %2, and never its own. Hence sg(n) = n mod %2.</source>
        <translation>За ход берут от 1 до %1, поэтому из кучи можно получить любой меньший остаток по модулю %2, но не её собственный. Отсюда sg(n) = n mod %2.</translation>
    </message>
    <message>
        <source>Tabulate %1 upward from the empty heap. The value of each heap is the least number that none of its options has.</source>
        <translation>Составим таблицу для %1, начиная с пустой кучи. Значение кучи — наименьшее число, которого нет среди значений куч, получаемых из неё за один ход.</translation>
    </message>
    <message>
        <source>Heap %1 holds %2, so its value is %2.</source>
        <translation>Размер кучи %1 равен %2, поэтому её значение — %2.</translation>
    </message>
    <message>
        <source>Heap %1 holds %2, so its value is %3 = %4.</source>
        <translation>Размер кучи %1 равен %2, поэтому её значение — %3 = %4.</translation>
    </message>
    <message>
        <source>Heap %1 holds %2. By the period it has the same value as a heap of %3, which is %4.</source>
        <translation>Размер кучи %1 равен %2. В силу периодичности её значение то же, что у кучи размера %3, то есть %4.</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>ступень %1</translation>
    </message>
    <message>
        <source>move %1 from step %2</source>
        <translation>спустить %1 со ступени %2</translation>
    </message>
    <message>
        <source>A move brings stones from one step to the step just below it.</source>
        <translation>За ход камни спускают с одной ступени на соседнюю снизу.</translation>
    </message>
    <message>
        <source>A move brings any number of stones from one step to the step below. Stones that come off step 1 leave the game.</source>
        <translation>За ход любое число камней спускают с одной ступени на соседнюю снизу. Камни, спущенные со ступени 1, выходят из игры.</translation>
    </message>
    <message>
        <source>The even steps do not count. If the loser moves stones off an even step, the winner passes the same stones on at once, and the odd steps are as they were.</source>
        <translation>Чётные ступени не важны. Если проигрывающий спускает камни с чётной ступени, выигрывающий сразу спускает те же камни дальше, и на нечётных ступенях всё остаётся по-прежнему.</translation>
    </message>
    <message>
        <source>Moving stones off an odd step is like taking them from a heap. So the odd steps play Nim, and the value is their xor.</source>
        <translation>Спустить камни с нечётной ступени — всё равно что взять их из кучи. Значит, на нечётных ступенях идёт игра в ним, и значение равно их xor.</translation>
    </message>
    <message>
        <source>Only the odd steps count: stones that come off an even step can be passed on at once.</source>
        <translation>Важны только нечётные ступени: камни, спущенные с чётной, можно сразу спустить дальше.</translation>
    </message>
    <message>
        <source>token on %1</source>
        <translation>фишка на %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No edge leads from %1 to %2.</source>
        <translation>Из %1 в %2 нет ребра.</translation>
    </message>
    <message>
        <source>A token must move to a vertex of the graph.</source>
        <translation>Фишка должна перейти в вершину графа.</translation>
    </message>
    <message>
        <source>mex</source>
        <translation>mex</translation>
    </message>
    <message>
        <source>Win / lose</source>
        <translation>P / N</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Доказательство</translation>
    </message>
    <message>
        <source>The value of a vertex is the mex of its successors’ values: the least of 0, 1, 2, … that is missing among them. So work backward from the dead ends.</source>
        <translation>Значение вершины — это mex значений её продолжений: наименьшее из чисел 0, 1, 2, …, которого среди них нет. Поэтому идём с конца, от тупиков.</translation>
    </message>
    <message>
        <source>There is no move from %1. With no successors even 0 is missing, so its value is 0.</source>
        <translation>Из %1 ходов нет. mex пустого множества равен 0, поэтому значение равно 0.</translation>
    </message>
    <message>
        <source>From %1 you can move to %2, with the values %3.</source>
        <translation>Из %1 можно пойти в %2 со значениями %3.</translation>
    </message>
    <message>
        <source>%1: mex {%2} = %3</source>
        <translation>%1: mex {%2} = %3</translation>
    </message>
    <message>
        <source>The graph has a cycle: %1. A vertex that can reach a cycle has no value, and is labelled only as a win, a loss or a draw.</source>
        <translation>В графе есть цикл: %1. Вершина, из которой достижим цикл, не имеет значения Шпрага — Гранди и помечается лишь как выигрышная, проигрышная или ничейная.</translation>
    </message>
    <message>
        <source>%1 can reach a cycle, so it has no Sprague-Grundy value.</source>
        <translation>Из %1 достижим цикл, поэтому значение Шпрага — Гранди для неё не определено.</translation>
    </message>
    <message>
        <source>Mark a vertex P if the player to move from it loses, and N if that player wins. Work backward from the dead ends.</source>
        <translation>Пометим вершину буквой P, если игрок, который ходит из неё, проигрывает, и буквой N, если выигрывает. Идём с конца, от тупиков.</translation>
    </message>
    <message>
        <source>There is no move from %1, so the player to move loses: it is P.</source>
        <translation>Из %1 ходов нет, поэтому ходящий проигрывает: это P.</translation>
    </message>
    <message>
        <source>From %1 you can move to %2, which is P. So %1 is N. Moves left with best play: %3.</source>
        <translation>Из %1 можно пойти в P-вершину %2. Значит, %1 — это N. Ходов до конца при правильной игре: %3.</translation>
    </message>
    <message>
        <source>Every move from %1 leads to an N: %2. So %1 is P. Moves left with best play: %3.</source>
        <translation>Все ходы из %1 ведут в N: %2. Значит, %1 — это P. Ходов до конца при правильной игре: %3.</translation>
    </message>
    <message>
        <source>No move from %1 leads to a P, but the move to %2 avoids losing. So %1 is a draw.</source>
        <translation>Из %1 нет хода в P, но ход в %2 позволяет не проиграть. Значит, вершина %1 ничейная.</translation>
    </message>
    <message>
        <source>No other vertex can be labelled. From each of them a player can always move to another such vertex, so they are draws.</source>
        <translation>Больше ни одну вершину пометить нельзя. Из каждой оставшейся всегда есть ход в такую же, поэтому они ничейные.</translation>
    </message>
    <message>
        <source>Part 1: split the vertices into P, drawn filled, and N, drawn hollow. The claim is that the player to move loses at P and wins at N.</source>
        <translation>Часть 1: разобьём вершины на P (закрашены) и N (не закрашены). Докажем, что ходящий проигрывает в P и выигрывает в N.</translation>
    </message>
    <message>
        <source>Part 1: split the vertices into P, drawn filled, N, drawn hollow, and draws, half filled. The claim is that the player to move loses at P and wins at N.</source>
        <translation>Часть 1: разобьём вершины на P (закрашены), N (не закрашены) и ничейные (закрашены наполовину). Докажем, что ходящий проигрывает в P и выигрывает в N.</translation>
    </message>
    <message>
        <source>Part 2: every N has a move to a P that is nearer the end. One such move is shown for each.</source>
        <translation>Часть 2: из каждой N-вершины есть ход в P-вершину, более близкую к концу игры. Для каждой показан один такой ход.</translation>
    </message>
    <message>
        <source>%1 is N, and it has a move to %2, which is P.</source>
        <translation>%1 — это N, и из неё есть ход в P-вершину %2.</translation>
    </message>
    <message>
        <source>Part 3: no P has a move to a P. All their moves are shown, and each ends at an N nearer the end.</source>
        <translation>Часть 3: из P нет ходов в P. Показаны все ходы из P-вершин, и каждый ведёт в N-вершину, более близкую к концу игры.</translation>
    </message>
    <message>
        <source>%1 is P, and all its moves end at an N: %2.</source>
        <translation>%1 — это P, и все ходы из неё ведут в N: %2.</translation>
    </message>
    <message>
        <source>%1 is P, and it has no move at all.</source>
        <translation>%1 — это P, и ходов из неё нет вовсе.</translation>
    </message>
    <message>
        <source>A draw has no move to a P, so its player cannot force a win. It has a move to another draw, so that player need never lose.</source>
        <translation>Из ничейной вершины нет хода в P, поэтому добиться победы нельзя. Зато есть ход в ничейную, поэтому поражения всегда можно избежать.</translation>
    </message>
    <message>
        <source>So from an N a player can hand the opponent a P, and must be handed an N back. That player always has a move and the end keeps coming nearer, so the opponent is the one left without a move.</source>
        <translation>Итак, из N игрок может оставить сопернику P и в ответ непременно получит N. У этого игрока всегда есть ход, а конец всё ближе, поэтому без хода останется соперник.</translation>
    </message>
    <message>
        <source>Click a vertex to label it. Start at the dead ends and work backward. Each label is checked at once.</source>
        <translation>Щёлкните по вершине, чтобы пометить её. Идите с конца, от тупиков. Каждая метка сразу проверяется.</translation>
    </message>
    <message>
        <source>Right so far. Vertices left to label: %1.</source>
        <translation>Пока всё верно. Осталось пометить вершин: %1.</translation>
    </message>
    <message>
        <source>Every label is right.</source>
        <translation>Все метки верны.</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. It has no move, so it is P and its value is 0.</source>
        <translation>Метка вершины %1 неверна. Из неё нет ходов, поэтому это P и её значение равно 0.</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. The edge %1 → %2 leads to a P, so the player to move wins.</source>
        <translation>Метка вершины %1 неверна. Ребро %1 → %2 ведёт в P, поэтому ходящий выигрывает.</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. Every edge from it leads to an N, so the player to move loses.</source>
        <translation>Метка вершины %1 неверна. Все рёбра из неё ведут в N, поэтому ходящий проигрывает.</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. No edge from it leads to a P, and the edge %1 → %2 keeps the game going for ever.</source>
        <translation>Метка вершины %1 неверна. Из неё нет рёбер в P, а ребро %1 → %2 позволяет играть бесконечно.</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. The edge %1 → %2 leads to the value %3, so %3 is not missing.</source>
        <translation>Метка вершины %1 неверна. Ребро %1 → %2 ведёт к значению %3, поэтому mex не может равняться %3.</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. For its value to be %2, some edge from it would have to lead to the value %3, and none does.</source>
        <translation>Метка вершины %1 неверна. Чтобы её значение равнялось %2, из неё должно идти ребро к значению %3, а такого ребра нет.</translation>
    </message>
    <message>
        <source>The label on %1 is wrong. By the edge %1 → %2 it can reach a cycle, so it has no value. Label it as a win, a loss or a draw.</source>
        <translation>Метка вершины %1 неверна. По ребру %1 → %2 достижим цикл, поэтому её значение не определено. Пометьте её как выигрышную, проигрышную или ничейную.</translation>
    </message>
    <message>
        <source>The search was stopped after %1 s, so the answer is unknown.</source>
        <translation>Перебор остановлен через %1 с, поэтому ответ неизвестен.</translation>
    </message>
    <message>
        <source>The work was stopped, so the answer is unknown.</source>
        <translation>Вычисление остановлено, поэтому ответ неизвестен.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>The graph passes the limit of %1 vertices.</source>
        <translation>Превышен предел числа вершин графа: %1.</translation>
    </message>
    <message>
        <source>The graph passes the limit of %1 edges.</source>
        <translation>Превышен предел числа рёбер графа: %1.</translation>
    </message>
    <message>
        <source>The position passes the limit of %1 parts.</source>
        <translation>Превышен предел числа слагаемых в позиции: %1.</translation>
    </message>
    <message>
        <source>This needs a table past the limit of %1 values. Try a smaller heap.</source>
        <translation>Превышен предел числа значений в таблице: %1. Возьмите кучу поменьше.</translation>
    </message>
    <message>
        <source>The search passes the limit of %1 positions. Try fewer tokens or smaller parts.</source>
        <translation>Превышен предел числа позиций в переборе: %1. Возьмите меньше фишек или слагаемые поменьше.</translation>
    </message>
    <message>
        <source>The search passes the limit of %1 stored moves and numbers. Try fewer tokens or smaller parts.</source>
        <translation>Превышен предел числа ходов и чисел, хранимых при переборе: %1. Возьмите меньше фишек или слагаемые поменьше.</translation>
    </message>
    <message>
        <source>There are more winning moves than the limit of %1 that can be listed. Ask for fewer.</source>
        <translation>Выигрышных ходов больше, чем можно вывести (предел — %1). Запросите меньше.</translation>
    </message>
    <message>
        <source>The nesting passes the limit of %1 levels.</source>
        <translation>Превышен предел глубины вложенности: %1.</translation>
    </message>
    <message>
        <source>This graph is too large to draw (vertices: %1, edges: %2). The limits are %3 vertices and %4 edges.</source>
        <translation>Граф слишком велик для рисунка (вершин: %1, рёбер: %2). Предел для вершин — %3, для рёбер — %4.</translation>
    </message>
    <message>
        <source>This position has too many heaps, steps and tokens to draw: %1. The limit is %2.</source>
        <translation>В позиции слишком много куч, ступеней и фишек для рисунка: %1. Предел — %2.</translation>
    </message>
    <message>
        <source>Expected “%1” but found “%2”.</source>
        <translation>Ожидалось «%1», а найдено «%2».</translation>
    </message>
    <message>
        <source>Expected “%1” but the text ends here.</source>
        <translation>Ожидалось «%1», но текст закончился.</translation>
    </message>
    <message>
        <source>Expected a number but found “%1”.</source>
        <translation>Ожидалось число, а найдено «%1».</translation>
    </message>
    <message>
        <source>Expected a number but the text ends here.</source>
        <translation>Ожидалось число, но текст закончился.</translation>
    </message>
    <message>
        <source>A number cannot be negative here. Use 0 or more.</source>
        <translation>Здесь число не может быть отрицательным. Укажите 0 или больше.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» — не целое число.</translation>
    </message>
    <message>
        <source>“%1” is too large. The most is %2.</source>
        <translation>Число «%1» слишком велико. Максимум — %2.</translation>
    </message>
    <message>
        <source>Expected a number, a letter or a bracket but found “%1”.</source>
        <translation>Ожидались число, буква или скобка, а найдено «%1».</translation>
    </message>
    <message>
        <source>The expression ends too soon. It needs a value here.</source>
        <translation>Выражение оборвано. Здесь нужно значение.</translation>
    </message>
    <message>
        <source>This “if” needs an “else”, as in “x if c else y”.</source>
        <translation>Для этого «if» нужно «else», например «x if c else y».</translation>
    </message>
    <message>
        <source>“%1” means nothing here. The letters are %2, and the functions are min, max, abs, gcd and popcount.</source>
        <translation>«%1» здесь ничего не означает. Допустимы буквы %2 и функции min, max, abs, gcd и popcount.</translation>
    </message>
    <message>
        <source>%1 takes one argument.</source>
        <translation>%1 принимает один аргумент.</translation>
    </message>
    <message>
        <source>%1 takes two or more arguments.</source>
        <translation>%1 принимает не менее двух аргументов.</translation>
    </message>
    <message>
        <source>Write “==” to test for equality.</source>
        <translation>Для проверки равенства пишите «==».</translation>
    </message>
    <message>
        <source>“%1^%2” could be a power or an xor. Write “%1**%2” or “%1 xor %2”.</source>
        <translation>«%1^%2» может означать степень или xor. Напишите «%1**%2» или «%1 xor %2».</translation>
    </message>
    <message>
        <source>In an expression “%1^…” is an xor. For a power, write “%1**…”.</source>
        <translation>В выражении «%1^…» означает xor. Для степени пишите «%1**…».</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits, where %2.</source>
        <translation>%1 не умещается в 64 бита при %2.</translation>
    </message>
    <message>
        <source>%1 divides by zero, where %2.</source>
        <translation>В %1 возникает деление на ноль при %2.</translation>
    </message>
    <message>
        <source>%1 has a negative exponent or shift, where %2.</source>
        <translation>В %1 показатель степени или сдвиг отрицателен при %2.</translation>
    </message>
    <message>
        <source>Expected a position, such as “nim 3 4 5”.</source>
        <translation>Ожидалась позиция, например «nim 3 4 5».</translation>
    </message>
    <message>
        <source>“%1” is not a known game. A position starts with one of: %2.</source>
        <translation>Игра «%1» неизвестна. Позиция начинается с одного из слов: %2.</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>«%1» здесь неуместно.</translation>
    </message>
    <message>
        <source>Expected the stones on at least one step, as in “stairs 2 1 3”.</source>
        <translation>Ожидалось число камней хотя бы на одной ступени, например «stairs 2 1 3».</translation>
    </message>
    <message>
        <source>A staircase holds at most 10^18 stones in all.</source>
        <translation>Всего на лестнице может быть не более 10^18 камней.</translation>
    </message>
    <message>
        <source>“%1” could be one number or several. Write “%2” or “%3”.</source>
        <translation>«%1» может быть одним числом или несколькими. Напишите «%2» или «%3».</translation>
    </message>
    <message>
        <source>“%1” was read as several numbers.</source>
        <translation>«%1» прочитано как несколько чисел.</translation>
    </message>
    <message>
        <source>A move must take at least 1 stone.</source>
        <translation>За ход нужно брать хотя бы 1 камень.</translation>
    </message>
    <message>
        <source>The range %1..%2 is empty. Write the smaller number first.</source>
        <translation>Диапазон %1..%2 пуст. Сначала укажите меньшее число.</translation>
    </message>
    <message>
        <source>“%1” is not a known set. Use numbers, a condition after “if”, or one of: %2.</source>
        <translation>Множество «%1» неизвестно. Укажите числа, условие после «if» или одно из имён: %2.</translation>
    </message>
    <message>
        <source>The graph has no vertex named “%1”. Letter case matters in names.</source>
        <translation>В графе нет вершины «%1». Регистр букв в именах учитывается.</translation>
    </message>
    <message>
        <source>The token was put on “%1”.</source>
        <translation>Фишка поставлена на «%1».</translation>
    </message>
    <message>
        <source>Expected the names of two terminals after the braces.</source>
        <translation>После фигурных скобок ожидались имена двух полюсов.</translation>
    </message>
    <message>
        <source>The two terminals must be different vertices.</source>
        <translation>Полюсы должны быть разными вершинами.</translation>
    </message>
    <message>
        <source>The order of Bridg-it must be at least 1.</source>
        <translation>Порядок доски для игры бридж-ит должен быть не меньше 1.</translation>
    </message>
    <message>
        <source>Edge %1 is listed twice.</source>
        <translation>Ребро %1 указано дважды.</translation>
    </message>
    <message>
        <source>Expected “short” or “cut”.</source>
        <translation>Ожидалось «short» или «cut».</translation>
    </message>
    <message>
        <source>A Shannon game cannot be part of a sum.</source>
        <translation>Игра Шеннона не может входить в сумму.</translation>
    </message>
    <message>
        <source>Expected a name but found “%1”. A name with signs in it needs quotation marks.</source>
        <translation>Ожидалось имя, а найдено «%1». Имя со специальными знаками нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>The text ends before the graph does. A name, “]” or “}” is missing.</source>
        <translation>Текст закончился раньше, чем граф. Не хватает имени, «]» или «}».</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Эта кавычка не закрыта.</translation>
    </message>
    <message>
        <source>This comment is never closed. It needs “*/”.</source>
        <translation>Этот комментарий не закрыт. Нужно «*/».</translation>
    </message>
    <message>
        <source>This “&lt;” is never closed.</source>
        <translation>Эта скобка «&lt;» не закрыта.</translation>
    </message>
    <message>
        <source>“%1” belongs to the other kind of graph. Edges here are written with “%2”.</source>
        <translation>«%1» относится к графам другого вида. Здесь рёбра записывают через «%2».</translation>
    </message>
    <message>
        <source>A name such as “%1” that starts like a number needs quotation marks.</source>
        <translation>Имя, которое начинается как число, например «%1», нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>“%1” is a keyword of DOT. As a name it needs quotation marks.</source>
        <translation>«%1» — ключевое слово DOT. Такое имя нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>“%1” stands after the end of the graph.</source>
        <translation>«%1» стоит после конца графа.</translation>
    </message>
    <message>
        <source>Repeated edges were merged, as “strict” or “key” asks: %1.</source>
        <translation>Повторные рёбра объединены, как требует «strict» или «key»: %1.</translation>
    </message>
    <message>
        <source>On line %1 a comma joins vertices into a group, as DOT says. To end an edge, use a semicolon.</source>
        <translation>В строке %1 запятая по правилам DOT объединяет вершины в группу. Чтобы завершить ребро, поставьте точку с запятой.</translation>
    </message>
    <message>
        <source>There is no position or graph in it.</source>
        <translation>Здесь нет ни позиции, ни графа.</translation>
    </message>
    <message>
        <source>A second position starts here. Keep one to a file, or use “solve --batch”.</source>
        <translation>Здесь начинается вторая позиция. Оставьте в файле одну или используйте «solve --batch».</translation>
    </message>
    <message>
        <source>An option does not fit this input: --tokens is for a directed graph, --terminals is for a Shannon graph, and a line of notation takes none.</source>
        <translation>Параметр не подходит к этим данным: --tokens нужен для ориентированного графа, --terminals — для графа игры Шеннона, а строке с записью позиции не нужен ни один.</translation>
    </message>
    <message>
        <source>This is not a list of heaps.</source>
        <translation>Это не список куч.</translation>
    </message>
    <message>
        <source>Read as a list of heaps.</source>
        <translation>Прочитано как список куч.</translation>
    </message>
    <message>
        <source>Read as a directed graph.</source>
        <translation>Прочитано как ориентированный граф.</translation>
    </message>
    <message>
        <source>Read as a Shannon game.</source>
        <translation>Прочитано как игра Шеннона.</translation>
    </message>
    <message>
        <source>The first number, %1, was taken as the count of heaps.</source>
        <translation>Первое число, %1, принято за количество куч.</translation>
    </message>
    <message>
        <source>The count here is %1, but the heaps under it number %2. Correct it, or use “--header no” if it is a heap.</source>
        <translation>Здесь указано количество %1, а куч ниже: %2. Исправьте его или укажите «--header no», если это куча.</translation>
    </message>
    <message>
        <source>Line %1 was taken as a header.</source>
        <translation>Строка %1 принята за заголовок.</translation>
    </message>
    <message>
        <source>The first line was taken as a header (vertices: %1, edges: %2, numbered from %3).</source>
        <translation>Первая строка принята за заголовок (вершин: %1, рёбер: %2, нумерация с %3).</translation>
    </message>
    <message>
        <source>Line %1 was taken as an edge, because the rows under it do not fit it as a header.</source>
        <translation>Строка %1 принята за ребро: как заголовок она не согласуется со следующими строками.</translation>
    </message>
    <message>
        <source>Line %1 was passed over as a title, a comment or a repeated header.</source>
        <translation>Строка %1 пропущена как название, комментарий или повтор заголовка.</translation>
    </message>
    <message>
        <source>Lines %1 were passed over as titles, comments or repeated headers.</source>
        <translation>Строки %1 пропущены как названия, комментарии или повторы заголовка.</translation>
    </message>
    <message>
        <source>Columns besides the two ends of each edge were passed over.</source>
        <translation>Все столбцы, кроме двух концов каждого ребра, пропущены.</translation>
    </message>
    <message>
        <source>“%1” could be one name or several. Write it like the other rows, or in quotation marks if it is one vertex.</source>
        <translation>«%1» может быть одним именем или несколькими. Запишите эту строку так же, как остальные, или возьмите в кавычки, если это одна вершина.</translation>
    </message>
    <message>
        <source>This edge has no start.</source>
        <translation>У этого ребра нет начала.</translation>
    </message>
    <message>
        <source>This edge has no end.</source>
        <translation>У этого ребра нет конца.</translation>
    </message>
    <message>
        <source>Text follows the closing quotation mark of this name. Inside a name, write the mark twice.</source>
        <translation>После закрывающей кавычки этого имени идёт текст. Внутри имени кавычку нужно удваивать.</translation>
    </message>
    <message>
        <source>The terminals are “%1” and “%2”.</source>
        <translation>Полюсы — «%1» и «%2».</translation>
    </message>
    <message>
        <source>The graph has no vertices named s and t. Name its terminals, as in “--terminals u,v”.</source>
        <translation>В графе нет вершин с именами s и t. Укажите полюсы, например «--terminals u,v».</translation>
    </message>
    <message>
        <source>--terminals takes two different vertices, as in “--terminals u,v”.</source>
        <translation>Для --terminals нужны две разные вершины, например «--terminals u,v».</translation>
    </message>
    <message>
        <source>This is not graph6: its length does not fit its count of vertices, or it has a character outside “?” to “~”.</source>
        <translation>Это не graph6: длина не соответствует числу вершин или есть символ вне диапазона от «?» до «~».</translation>
    </message>
    <message>
        <source>A second graph starts here. Keep one graph to a file.</source>
        <translation>Здесь начинается второй граф. Оставьте в файле один.</translation>
    </message>
    <message>
        <source>Another vertex is already named “%1”.</source>
        <translation>Вершина с именем «%1» уже есть.</translation>
    </message>
    <message>
        <source>A vertex needs a name.</source>
        <translation>Вершине нужно имя.</translation>
    </message>
    <message>
        <source>A terminal cannot be deleted. Make another vertex the terminal first.</source>
        <translation>Полюс нельзя удалить. Сначала сделайте полюсом другую вершину.</translation>
    </message>
    <message>
        <source>Only an impartial game has a state graph.</source>
        <translation>Граф позиций есть только у беспристрастной игры.</translation>
    </message>
    <message>
        <source>The state graph is too large to draw (vertices: %1, edges: %2). The limits are %3 vertices and %4 edges.</source>
        <translation>Граф позиций слишком велик для рисунка (вершин: %1, рёбер: %2). Предел для вершин — %3, для рёбер — %4.</translation>
    </message>
    <message>
        <source>The state graph is too large to draw even when merged (before merging, vertices: %1, edges: %2). The limits are %3 vertices and %4 edges.</source>
        <translation>Граф позиций слишком велик для рисунка даже после объединения (до него вершин: %1, рёбер: %2). Предел для вершин — %3, для рёбер — %4.</translation>
    </message>
    <message>
        <source>The state graph is too large to draw, or even to count quickly. The limits are %1 vertices and %2 edges.</source>
        <translation>Граф позиций слишком велик для рисунка и даже для быстрого подсчёта. Предел для вершин — %1, для рёбер — %2.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>Не удалось прочитать «%1»: %2.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>Не удалось записать «%1»: %2.</translation>
    </message>
    <message>
        <source>There is no file “%1”, and that is not a position either. A position looks like “nim 3 4 5”.</source>
        <translation>Файла «%1» нет, и это не позиция. Пример позиции: «nim 3 4 5».</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>«%1» — папка, а не файл.</translation>
    </message>
    <message>
        <source>The input passes the limit of %1 MiB.</source>
        <translation>Размер входных данных превышает предел в %1 МиБ.</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as CSV, DOT or GraphML.</source>
        <translation>Это не текстовый файл. Сохраните его как CSV, DOT или GraphML.</translation>
    </message>
    <message>
        <source>The text is not valid %1 here. Name its encoding, as in “--encoding windows-1251” or “--encoding GB18030”.</source>
        <translation>Здесь текст не соответствует кодировке %1. Укажите нужную, например «--encoding windows-1251» или «--encoding GB18030».</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Try UTF-8, UTF-16, windows-1251 or GB18030.</source>
        <translation>Кодировка «%1» неизвестна. Попробуйте UTF-8, UTF-16, windows-1251 или GB18030.</translation>
    </message>
    <message>
        <source>The text was read as %1.</source>
        <translation>Текст прочитан в кодировке %1.</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>Некорректный XML: %1</translation>
    </message>
    <message>
        <source>This XML is not GraphML with a graph in it.</source>
        <translation>Этот XML не является документом GraphML с графом.</translation>
    </message>
    <message>
        <source>This &lt;%1&gt; has no “%2”.</source>
        <translation>У этого элемента &lt;%1&gt; нет «%2».</translation>
    </message>
    <message>
        <source>A second node has the id “%1”.</source>
        <translation>Ещё один узел имеет id «%1».</translation>
    </message>
    <message>
        <source>An edge ends at “%1”, which no node declares. It was added as a vertex.</source>
        <translation>Ребро ведёт в необъявленный узел «%1». Он добавлен как вершина.</translation>
    </message>
    <message>
        <source>A hyperedge cannot be a move. Use edges with two ends.</source>
        <translation>Гиперребро не может быть ходом. Используйте рёбра с двумя концами.</translation>
    </message>
    <message>
        <source>Give a position or a file, as in: nimbridge %1 nim 3 4 5</source>
        <translation>Укажите позицию или файл, например: nimbridge %1 nim 3 4 5</translation>
    </message>
    <message>
        <source>--batch reads its positions from standard input, and takes no position, file or reading option.</source>
        <translation>--batch читает позиции со стандартного ввода и не принимает ни позицию, ни файл, ни параметры чтения.</translation>
    </message>
    <message>
        <source>Give one position or one file.</source>
        <translation>Укажите одну позицию или один файл.</translation>
    </message>
    <message>
        <source>“%2” is not a valid value for %1, which takes %3.</source>
        <translation>Значение «%2» не подходит для %1. Допустимо: %3.</translation>
    </message>
    <message>
        <source>“%1” is not an option here. See “nimbridge --help”.</source>
        <translation>Параметра «%1» здесь нет. См. «nimbridge --help».</translation>
    </message>
    <message>
        <source>An option lacks its value, or is given twice: %1</source>
        <translation>Параметр указан без значения или дважды: %1</translation>
    </message>
    <message>
        <source>Name the file to write, as in “-o figure.svg”.</source>
        <translation>Укажите выходной файл, например «-o figure.svg».</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Соединяющий</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Режущий</translation>
    </message>
    <message>
        <source>Short claims edge %1</source>
        <translation>Соединяющий закрепляет ребро %1</translation>
    </message>
    <message>
        <source>Cut deletes edge %1</source>
        <translation>Режущий удаляет ребро %1</translation>
    </message>
    <message>
        <source>There is no edge %1. The edges are numbered from 1 to %2.</source>
        <translation>Ребра %1 нет. Рёбра пронумерованы от 1 до %2.</translation>
    </message>
    <message>
        <source>Short has already claimed edge %1.</source>
        <translation>Соединяющий уже закрепил ребро %1.</translation>
    </message>
    <message>
        <source>Cut has already deleted edge %1.</source>
        <translation>Режущий уже удалил ребро %1.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Игра окончена.</translation>
    </message>
    <message>
        <source>On its own turn Short claims one edge, and Cut deletes one.</source>
        <translation>В свой ход Соединяющий закрепляет одно ребро, а Режущий — удаляет.</translation>
    </message>
    <message>
        <source>Short wins</source>
        <translation>Соединяющий выигрывает</translation>
    </message>
    <message>
        <source>Cut wins</source>
        <translation>Режущий выигрывает</translation>
    </message>
    <message>
        <source>Short has won</source>
        <translation>Соединяющий выиграл</translation>
    </message>
    <message>
        <source>Cut has won</source>
        <translation>Режущий выиграл</translation>
    </message>
    <message>
        <source>The terminals are joined</source>
        <translation>Полюсы соединены</translation>
    </message>
    <message>
        <source>The terminals are separated</source>
        <translation>Полюсы разъединены</translation>
    </message>
    <message>
        <source>The claimed edges hold a path from one terminal to the other, and Cut cannot delete them.</source>
        <translation>Закреплённые рёбра содержат путь между полюсами, и Режущий не может их удалить.</translation>
    </message>
    <message>
        <source>Every path from one terminal to the other has lost an edge.</source>
        <translation>На каждом пути между полюсами удалено ребро.</translation>
    </message>
    <message>
        <source>Whichever side moves next</source>
        <translation>Кто бы ни ходил первым</translation>
    </message>
    <message>
        <source>Whoever moves wins, and it is Short’s turn</source>
        <translation>Выигрывает начинающий, а сейчас ход Соединяющего</translation>
    </message>
    <message>
        <source>Whoever moves wins, and it is Cut’s turn</source>
        <translation>Выигрывает начинающий, а сейчас ход Режущего</translation>
    </message>
    <message>
        <source>Two trees</source>
        <translation>Два дерева</translation>
    </message>
    <message>
        <source>Short claims edges to join %1 to %2. Cut deletes edges to keep them apart. One of the two must succeed.</source>
        <translation>Соединяющий закрепляет рёбра, чтобы соединить %1 и %2. Режущий удаляет рёбра, чтобы их разъединить. Один из двоих обязательно добьётся цели.</translation>
    </message>
    <message>
        <source>A claimed edge can never be cut, so contract it: its ends become one vertex. Drop deleted edges, loops and all that the terminals cannot reach. Vertices left: %1. Edges left: %2.</source>
        <translation>Закреплённое ребро удалить нельзя, поэтому стянем его: его концы станут одной вершиной. Отбросим удалённые рёбра, петли и всё, что недостижимо из полюсов. Осталось вершин: %1, рёбер: %2.</translation>
    </message>
    <message>
        <source>Pack as many edges as possible into two forests that share none. Edges that fit: %1 of %2.</source>
        <translation>Упакуем как можно больше рёбер в два леса без общих рёбер. Поместилось рёбер: %1 из %2.</translation>
    </message>
    <message>
        <source>Try to add a virtual edge between the terminals. It fits in neither forest, however edges are exchanged. So two trees already join the terminals, and Short wins even moving second.</source>
        <translation>Попробуем добавить фиктивное ребро между полюсами. Оно не помещается ни в один лес, как ни обменивай рёбра. Значит, полюсы уже соединены двумя деревьями, и Соединяющий выигрывает, даже если ходит вторым.</translation>
    </message>
    <message>
        <source>Try to add virtual edges between the terminals. One fits and a second does not. The graph is one edge short of two trees, so whoever moves first wins.</source>
        <translation>Попробуем добавить фиктивные рёбра между полюсами. Одно помещается, а второе — нет. До двух деревьев графу не хватает одного ребра, поэтому выигрывает тот, кто ходит первым.</translation>
    </message>
    <message>
        <source>Try to add virtual edges between the terminals. Two fit, one in each forest. The graph is two edges short of two trees, so Cut wins even moving second.</source>
        <translation>Попробуем добавить фиктивные рёбра между полюсами. Помещаются два, по одному в каждый лес. До двух деревьев графу не хватает двух рёбер, поэтому Режущий выигрывает, даже если ходит вторым.</translation>
    </message>
    <message>
        <source>Short keeps two trees on the same vertices. Tree A has the edges %1.</source>
        <translation>Соединяющий поддерживает два дерева на одних и тех же вершинах. Рёбра дерева A: %1.</translation>
    </message>
    <message>
        <source>Tree B has the edges %1. It shares none with A, so one deletion can harm only one of the two.</source>
        <translation>Рёбра дерева B: %1. Общих рёбер с A у него нет, поэтому одно удаление может повредить лишь одно из деревьев.</translation>
    </message>
    <message>
        <source>Cut keeps two sets of edges and concedes all others. Set A has the edges %1.</source>
        <translation>Режущий поддерживает два множества рёбер, а все прочие уступает. Рёбра множества A: %1.</translation>
    </message>
    <message>
        <source>Set B has the edges %1. While neither set holds a cycle or a path between the terminals, no single claim can join them.</source>
        <translation>Рёбра множества B: %1. Пока ни в одном из множеств нет ни цикла, ни пути между полюсами, одним ходом полюсы не соединить.</translation>
    </message>
    <message>
        <source>Trees A and B share no edge, and each joins the same vertices, with both terminals among them. Whenever Cut splits one tree, Short mends it with an edge of the other.</source>
        <translation>Деревья A и B не имеют общих рёбер и соединяют одни и те же вершины, включая оба полюса. Как только Режущий разрезает одно дерево, Соединяющий чинит его ребром другого.</translation>
    </message>
    <message>
        <source>Tree A is in two halves, and tree B joins them. Claim an edge of B that does (%1). Once it is contracted, both are whole trees.</source>
        <translation>Дерево A распалось на две половины, а дерево B их соединяет. Закрепите соединяющее их ребро из B (%1). После его стягивания оба дерева снова целы.</translation>
    </message>
    <message>
        <source>Tree B is in two halves, and tree A joins them. Claim an edge of A that does (%1). Once it is contracted, both are whole trees.</source>
        <translation>Дерево B распалось на две половины, а дерево A их соединяет. Закрепите соединяющее их ребро из A (%1). После его стягивания оба дерева снова целы.</translation>
    </message>
    <message>
        <source>Even if Short had every other edge, neither set A nor set B would hold a cycle or a path between the terminals. Whenever a claim makes one, Cut deletes an edge of it.</source>
        <translation>Даже если бы Соединяющему достались все прочие рёбра, ни в A, ни в B не было бы ни цикла, ни пути между полюсами. Как только его ход создаёт такой цикл или путь, Режущий удаляет из него ребро.</translation>
    </message>
    <message>
        <source>If Short had every edge outside the two sets, set A would hold one cycle or one path between the terminals. Delete an edge of it (%1), and neither set holds any.</source>
        <translation>Если бы Соединяющему достались все рёбра вне двух множеств, в A был бы один цикл или один путь между полюсами. Удалите из него ребро (%1), и их не останется ни в одном из множеств.</translation>
    </message>
    <message>
        <source>If Short had every edge outside the two sets, set B would hold one cycle or one path between the terminals. Delete an edge of it (%1), and neither set holds any.</source>
        <translation>Если бы Соединяющему достались все рёбра вне двух множеств, в B был бы один цикл или один путь между полюсами. Удалите из него ребро (%1), и их не останется ни в одном из множеств.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Строка %1, столбец %2: %3</translation>
    </message>
    <message>
        <source>List the values of a family, and their period</source>
        <translation>Вывести значения семейства и их период</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>Вывести CSV</translation>
    </message>
    <message>
        <source>The least value of each letter (0)</source>
        <translation>Наименьшее значение каждой буквы (0)</translation>
    </message>
    <message>
        <source>Test a guess about a family</source>
        <translation>Проверить гипотезу о семействе</translation>
    </message>
    <message>
        <source>A formula for the value</source>
        <translation>Формула для значения</translation>
    </message>
    <message>
        <source>A condition under which the player to move loses</source>
        <translation>Условие, при котором ходящий проигрывает</translation>
    </message>
    <message>
        <source>The greatest value of each letter</source>
        <translation>Наибольшее значение каждой буквы</translation>
    </message>
    <message>
        <source>Moore’s Nim</source>
        <translation>Ним Мура</translation>
    </message>
    <message>
        <source>Coins on a strip</source>
        <translation>Монеты на полоске</translation>
    </message>
    <message>
        <source>Wythoff’s queen</source>
        <translation>Ферзь Витхоффа</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Complete graph</source>
        <translation>Полный граф</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Вершины</translation>
    </message>
    <message>
        <source>Random graph</source>
        <translation>Случайный граф</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>Whoever moves first</source>
        <translation>Начинающий</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно генератора</translation>
    </message>
    <message>
        <source>One edge: whoever moves wins</source>
        <translation>Одно ребро: победит начинающий</translation>
    </message>
    <message>
        <source>A double edge: Short wins</source>
        <translation>Двойное ребро: победит Соединяющий</translation>
    </message>
    <message>
        <source>Three paths, yet Cut wins</source>
        <translation>Три пути, но победит Режущий</translation>
    </message>
    <message>
        <source>The Wheatstone bridge: every opening wins</source>
        <translation>Мост Уитстона: любой первый ход выигрывает</translation>
    </message>
    <message>
        <source>K4: two trees use every edge</source>
        <translation>K4: два дерева занимают все рёбра</translation>
    </message>
    <message>
        <source>Trees that leave vertices out</source>
        <translation>Деревья не на всех вершинах</translation>
    </message>
    <message>
        <source>One winning move for Short, three for Cut</source>
        <translation>Выигрышные ходы: один у Соединяющего, три у Режущего</translation>
    </message>
    <message>
        <source>A triple edge is no better than a double</source>
        <translation>Тройное ребро не лучше двойного</translation>
    </message>
    <message>
        <source>Many edges, all in the wrong place</source>
        <translation>Рёбер много, но все не там</translation>
    </message>
    <message>
        <source>A loop and a dead end</source>
        <translation>Петля и тупик</translation>
    </message>
    <message>
        <source>Already separated</source>
        <translation>Полюсы уже разъединены</translation>
    </message>
    <message>
        <source>K5: not planar, and Short wins</source>
        <translation>K5: непланарный, победит Соединяющий</translation>
    </message>
    <message>
        <source>K3,3 with adjacent terminals</source>
        <translation>K3,3 со смежными полюсами</translation>
    </message>
    <message>
        <source>K3,3 with terminals on one side</source>
        <translation>K3,3 с полюсами в одной доле</translation>
    </message>
    <message>
        <source>The Wagner graph: Cut wins with no dual</source>
        <translation>Граф Вагнера: Режущий победит без двойственного графа</translation>
    </message>
    <message>
        <source>The Petersen graph: Cut wins</source>
        <translation>Граф Петерсена: победит Режущий</translation>
    </message>
    <message>
        <source>Sha&amp;nnon</source>
        <translation>&amp;Шеннон</translation>
    </message>
    <message>
        <source>Bridg-it…</source>
        <translation>Бридж-ит…</translation>
    </message>
    <message>
        <source>Grid…</source>
        <translation>Решётка…</translation>
    </message>
    <message>
        <source>Complete graph…</source>
        <translation>Полный граф…</translation>
    </message>
    <message>
        <source>Random graph…</source>
        <translation>Случайный граф…</translation>
    </message>
    <message>
        <source>Instructive graphs</source>
        <translation>Поучительные графы</translation>
    </message>
    <message>
        <source>Without brute force…</source>
        <translation>Без перебора…</translation>
    </message>
    <message>
        <source>Change it to</source>
        <translation>Новое число</translation>
    </message>
    <message>
        <source>value under normal play</source>
        <translation>значение в нормальной игре</translation>
    </message>
    <message>
        <source>split here to win</source>
        <translation>разделить здесь для победы</translation>
    </message>
    <message>
        <source>Add a heap</source>
        <translation>Добавить кучу</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>Убрать с конца</translation>
    </message>
    <message>
        <source>Which heap, or which two, should it become?</source>
        <translation>Какая куча или какие две кучи должны получиться?</translation>
    </message>
    <message>
        <source>a pair</source>
        <translation>пара</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 мкс</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>edges on the board</source>
        <translation>рёбер на доске</translation>
    </message>
    <message>
        <source>time to decide who wins</source>
        <translation>время поиска победителя</translation>
    </message>
    <message>
        <source>exhaustive search</source>
        <translation>полный перебор</translation>
    </message>
    <message>
        <source>two trees</source>
        <translation>два дерева</translation>
    </message>
    <message>
        <source>conceded to Short</source>
        <translation>уступлено Соединяющему</translation>
    </message>
    <message>
        <source>current, by thickness</source>
        <translation>толщина — сила тока</translation>
    </message>
    <message>
        <source>? threw a win away</source>
        <translation>? — упущен выигрыш</translation>
    </message>
    <message>
        <source>wins for Cut</source>
        <translation>выигрыш Режущего</translation>
    </message>
    <message>
        <source>wins for Short</source>
        <translation>выигрыш Соединяющего</translation>
    </message>
    <message>
        <source>Add a coin</source>
        <translation>Добавить монету</translation>
    </message>
    <message>
        <source>coin; the rightmost gap is step 1</source>
        <translation>монета; крайний правый промежуток — ступень 1</translation>
    </message>
    <message>
        <source>Slide it to which cell?</source>
        <translation>На какую клетку сдвинуть монету?</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить ступень</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Монеты</translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation>Игра Витхоффа</translation>
    </message>
    <message>
        <source>Move her to which square?</source>
        <translation>На какое поле поставить ферзя?</translation>
    </message>
    <message>
        <source>period %1 from heap %2, proved</source>
        <translation>период %1 с кучи %2, доказан</translation>
    </message>
    <message>
        <source>period %1 from heap %2, only observed</source>
        <translation>период %1 с кучи %2, не доказан</translation>
    </message>
    <message>
        <source>period %1 from heap %2, rising by %3, proved</source>
        <translation>период %1 с кучи %2, прирост %3, доказан</translation>
    </message>
    <message>
        <source>period %1 from heap %2, rising by %3, only observed</source>
        <translation>период %1 с кучи %2, прирост %3, не доказан</translation>
    </message>
    <message>
        <source>mod %1</source>
        <translation>mod %1</translation>
    </message>
    <message>
        <source>The guess holds for all %1 cases tried.</source>
        <translation>Гипотеза верна во всех проверенных случаях (всего их %1).</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. The guess gives %2, but the value is %3.</source>
        <translation>Наименьший контрпример: %1. Гипотеза даёт %2, а значение равно %3.</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. The guess is false there, but the player to move loses.</source>
        <translation>Наименьший контрпример: %1. Условие гипотезы здесь ложно, но ходящий проигрывает.</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. The guess is true there, but the player to move does not lose.</source>
        <translation>Наименьший контрпример: %1. Условие гипотезы здесь истинно, но ходящий не проигрывает.</translation>
    </message>
    <message>
        <source>The graph has no token yet</source>
        <translation>На графе пока нет фишек</translation>
    </message>
    <message>
        <source>A game needs a token to move. The label of each vertex tells what would happen to a lone token there.</source>
        <translation>Для игры нужна фишка, которой можно ходить. Метка каждой вершины показывает исход игры с единственной фишкой в этой вершине.</translation>
    </message>
    <message>
        <source>A move changes at least one part and at most %1.</source>
        <translation>Число слагаемых, которые меняет ход, должно быть от 1 до %1.</translation>
    </message>
    <message>
        <source>parts %1: %2</source>
        <translation>слагаемые %1: %2</translation>
    </message>
    <message>
        <source>The value of some part is not known, so no rule about values applies.</source>
        <translation>Значение одного из слагаемых неизвестно, поэтому правила, основанные на значениях, неприменимы.</translation>
    </message>
    <message>
        <source>A move here changes from 1 to %1 parts at once, so the xor does not decide the game.</source>
        <translation>Здесь ход может менять сразу несколько слагаемых (от 1 до %1), поэтому xor не определяет исход игры.</translation>
    </message>
    <message>
        <source>Under misère play, whoever cannot move wins.</source>
        <translation>В мизерной игре выигрывает тот, кто не может сделать ход.</translation>
    </message>
    <message>
        <source>The column rule holds only if every move lowers a value. In part %1 the move %2 → %3 raises the value from %4 to %5.</source>
        <translation>Правило разрядов применимо, только если каждый ход понижает значение. В слагаемом %1 ход %2 → %3 повышает значение с %4 до %5.</translation>
    </message>
    <message>
        <source>The column rule holds only if every move lowers a value, and part %1 is too large to check for that.</source>
        <translation>Правило разрядов применимо, только если каждый ход понижает значение, а слагаемое %1 слишком велико, чтобы это проверить.</translation>
    </message>
    <message>
        <source>Every move in every part lowers its value, so the game plays like Nim heaps of those sizes. Count the ones in each binary column modulo %1.</source>
        <translation>Любой ход в любом слагаемом понижает его значение, поэтому игра идёт как ним с кучами, равными этим значениям. Подсчитаем единицы в каждом двоичном разряде по модулю %1.</translation>
    </message>
    <message>
        <source>Every column sums to 0 modulo %1</source>
        <translation>Сумма в каждом разряде равна 0 по модулю %1</translation>
    </message>
    <message>
        <source>Some column does not sum to 0 modulo %1</source>
        <translation>Есть разряд, сумма в котором не равна 0 по модулю %1</translation>
    </message>
    <message>
        <source>One move can bring every column to 0 modulo %1, working down from the top. The column sums decide the game, but they are not its value.</source>
        <translation>Одним ходом можно сделать суммы во всех разрядах равными 0 по модулю %1, идя от старшего разряда к младшему. Эти суммы определяют исход игры, но не являются её значением.</translation>
    </message>
    <message>
        <source>In the highest column that a move changes, it can only clear ones, and at most %1 of them. So that column no longer sums to 0.</source>
        <translation>В старшем из затронутых разрядов ход может только обнулять единицы, причём не более %1. Поэтому сумма в этом разряде уже не будет равна 0.</translation>
    </message>
    <message>
        <source>The column worth %1 sums to %2. Clear that many ones, in rows already chosen and then in new ones. A chosen row has been lowered, so its later digits are free.</source>
        <translation>В разряде с весом %1 сумма равна %2. Обнулим столько же единиц: сначала в уже выбранных строках, затем в новых. Число в выбранной строке уже уменьшено, поэтому младшие цифры в ней могут быть любыми.</translation>
    </message>
    <message>
        <source>The column worth %1 sums to %2, and clearing that many ones would take too many rows. So set %3 of the zeros in the chosen rows to one.</source>
        <translation>В разряде с весом %1 сумма равна %2, и, чтобы обнулить столько единиц, понадобилось бы слишком много строк. Поэтому заменим нули единицами в уже выбранных строках. Число замен: %3.</translation>
    </message>
    <message>
        <source>Now every column sums to 0, and the move is to lower the chosen rows to these values.</source>
        <translation>Теперь сумма в каждом разряде равна 0. Искомый ход — уменьшить числа в выбранных строках до этих значений.</translation>
    </message>
    <message>
        <source>While more than %1 of the values exceed 1, misère play goes like normal play.</source>
        <translation>Пока количество значений, превышающих 1, больше %1, мизерная игра идёт так же, как нормальная.</translation>
    </message>
    <message>
        <source>Once no value exceeds 1, the player to move loses exactly when the number of ones is 1 modulo %1.</source>
        <translation>Когда ни одно значение не превышает 1, ходящий проигрывает тогда и только тогда, когда число единиц сравнимо с 1 по модулю %1.</translation>
    </message>
    <message>
        <source>One move can leave no value over 1, so it must aim for that count.</source>
        <translation>Одним ходом можно убрать все значения больше 1, поэтому нужно оставить именно такое число единиц.</translation>
    </message>
    <message>
        <source>No value exceeds 1, and the ones number %1</source>
        <translation>Значений больше 1 нет, а число единиц равно %1</translation>
    </message>
    <message>
        <source>Values over 1: %1</source>
        <translation>Значений больше 1: %1</translation>
    </message>
    <message>
        <source>By the theorem, this position is N</source>
        <translation>По теореме это N-позиция</translation>
    </message>
    <message>
        <source>By the theorem, this position is P</source>
        <translation>По теореме это P-позиция</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>слагаемое %1</translation>
    </message>
    <message>
        <source>From heap %2 on, the values repeat with period %1.</source>
        <translation>Начиная с кучи размера %2 значения повторяются с периодом %1.</translation>
    </message>
    <message>
        <source>A value depends only on the %1 values before it, and that many have repeated in a row, so they repeat for ever.</source>
        <translation>Значение зависит только от отрезка предыдущих значений длины %1. Такой отрезок повторился целиком, поэтому значения будут повторяться всегда.</translation>
    </message>
    <message>
        <source>The values repeat as far as twice the start, plus twice the period, plus the largest take. By the theorem of Guy and Smith they then repeat for ever.</source>
        <translation>Значения повторяются до границы, равной сумме удвоенного предпериода, удвоенного периода и наибольшего числа камней, которое можно взять. По теореме Гая — Смита они будут повторяться всегда.</translation>
    </message>
    <message>
        <source>In Lasker’s Nim a move takes stones or splits a heap in two. Induction shows that sg(n) = n, except that the heaps 4k+3 and 4k+4 swap values.</source>
        <translation>В ниме Ласкера за ход берут камни или делят кучу на две. По индукции sg(n) = n, с одним исключением: кучи 4k+3 и 4k+4 меняются значениями.</translation>
    </message>
    <message>
        <source>Heap %1 holds %2, so its value is %3.</source>
        <translation>Размер кучи %1 равен %2, поэтому её значение — %3.</translation>
    </message>
    <message>
        <source>A heap of %1 has too many options to list. The least value that none of them has is %2.</source>
        <translation>Из кучи размера %1 слишком много ходов, чтобы их перечислять. Наименьшее значение, которого не даёт ни один из них, — %2.</translation>
    </message>
    <message>
        <source>A heap of %1 has no move, so its value is 0.</source>
        <translation>Из кучи размера %1 ходов нет, поэтому её значение равно 0.</translation>
    </message>
    <message>
        <source>A heap of %1 can become %2, with the values %3.</source>
        <translation>Из кучи размера %1 можно получить %2 со значениями %3.</translation>
    </message>
    <message>
        <source>The value of two heaps is the xor of their values.</source>
        <translation>Значение пары куч равно xor их значений.</translation>
    </message>
    <message>
        <source>The rule %1 does not let a heap of %2 become %3.</source>
        <translation>Правило %1 не позволяет из кучи размера %2 получить %3.</translation>
    </message>
    <message>
        <source>Suppose the opponent moves %1 off step %2. That changes the odd step below it.</source>
        <translation>Пусть соперник спускает камни (%1 шт.) со ступени %2. Это меняет нечётную ступень под ней.</translation>
    </message>
    <message>
        <source>Mirror the move: pass the same %1 on from step %2. Every odd step is as it was, and it is the opponent’s turn again.</source>
        <translation>Повторим ход: спустим те же камни (%1 шт.) дальше со ступени %2. На нечётных ступенях всё по-прежнему, и снова ходит соперник.</translation>
    </message>
    <message>
        <source>A move slides one coin to the left, without reaching or passing another. Its gap shrinks and the gap of the coin to its right grows, so the gaps, counted from the rightmost coin, are the steps of a staircase.</source>
        <translation>За ход одну монету сдвигают влево, не ставя её на другую и не перепрыгивая. Промежуток перед ней сокращается, а перед её соседкой справа — растёт. Поэтому промежутки, если считать от крайней правой монеты, — это ступени лестницы.</translation>
    </message>
    <message>
        <source>coin %1 → %2</source>
        <translation>монета %1 → %2</translation>
    </message>
    <message>
        <source>A coin slides to the left, and may not reach or pass another coin or leave the strip.</source>
        <translation>Монету сдвигают влево. Нельзя ставить её на другую монету, перепрыгивать через монеты и выходить за край полоски.</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>ферзь</translation>
    </message>
    <message>
        <source>(%1, %2) → (%3, %4)</source>
        <translation>(%1, %2) → (%3, %4)</translation>
    </message>
    <message>
        <source>The queen moves left, down, or diagonally down and left.</source>
        <translation>Ферзь ходит влево, вниз или по диагонали влево вниз.</translation>
    </message>
    <message>
        <source>A move takes from one heap, or equally from both. That is a queen moving left, down or diagonally toward the corner.</source>
        <translation>За ход берут камни из одной кучи или поровну из обеих. Это то же, что ход ферзя влево, вниз или по диагонали в сторону угла.</translation>
    </message>
    <message>
        <source>The losing squares are (⌊kφ⌋, ⌊kφ⌋+k) and their mirror images, where φ is the golden ratio. Each row, column and diagonal holds exactly one.</source>
        <translation>Проигрышные поля — это (⌊kφ⌋, ⌊kφ⌋+k) и симметричные им, где φ — золотое сечение. На каждой горизонтали, вертикали и диагонали ровно одно такое поле.</translation>
    </message>
    <message>
        <source>The heaps differ by %1, and the losing square on that diagonal is (%2, %3).</source>
        <translation>Размеры куч отличаются на %1, а проигрышное поле на этой диагонали — (%2, %3).</translation>
    </message>
    <message>
        <source>Expected “if” and a condition on n, a and b, as in “split(if a+b == n and a &gt; 0) 9”.</source>
        <translation>Ожидались «if» и условие на n, a и b, например «split(if a+b == n and a &gt; 0) 9».</translation>
    </message>
    <message>
        <source>An octal code has 0 or 4 before the point and the digits 0 to 7 after it, as in “octal(0.137)”.</source>
        <translation>В восьмеричном коде до точки стоит 0 или 4, а после неё — цифры от 0 до 7, например «octal(0.137)».</translation>
    </message>
    <message>
        <source>Coins stand on different cells, numbered from 1, as in “coins 1 5 6 7”.</source>
        <translation>Монеты стоят на разных клетках, которые нумеруются с 1, например «coins 1 5 6 7».</translation>
    </message>
    <message>
        <source>Wythoff’s game has exactly two heaps, as in “wythoff 3 5”.</source>
        <translation>В игре Витхоффа ровно две кучи, например «wythoff 3 5».</translation>
    </message>
    <message>
        <source>“misere” and then “upto” or “moore” stand first, and cover the whole line.</source>
        <translation>Слово «misere», а за ним «upto» или «moore» ставятся в начале и действуют на всю строку.</translation>
    </message>
    <message>
        <source>A move must be allowed in at least 1 part.</source>
        <translation>Ход должен быть разрешён хотя бы в 1 слагаемом.</translation>
    </message>
    <message>
        <source>Moore’s Nim joins no sum. Write “upto(k) nim … + …” to move in several parts of a sum.</source>
        <translation>Ним Мура не может входить в сумму. Чтобы ходить в нескольких слагаемых сразу, напишите «upto(k) nim … + …».</translation>
    </message>
    <message>
        <source>A Shannon game has no “misere” or “upto” form.</source>
        <translation>У игры Шеннона нет вариантов «misere» и «upto».</translation>
    </message>
    <message>
        <source>A rule that splits a heap cannot stand under “upto”.</source>
        <translation>Правило, которое делит кучу, нельзя использовать с «upto».</translation>
    </message>
    <message>
        <source>A family needs a letter in place of a number, as in “take(1,3,4) n”.</source>
        <translation>Чтобы задать семейство, поставьте букву вместо числа, например «take(1,3,4) n».</translation>
    </message>
    <message>
        <source>These stand alone in their rows, and were taken as vertices with no edge: %1.</source>
        <translation>Имена, стоящие в строке поодиночке, приняты за вершины без рёбер: %1.</translation>
    </message>
    <message>
        <source>“%1” and “%2” look alike, but are two vertices.</source>
        <translation>«%1» и «%2» выглядят похоже, но это две разные вершины.</translation>
    </message>
    <message>
        <source>A table takes a family with one letter or two.</source>
        <translation>Для таблицы нужно семейство с одной или двумя буквами.</translation>
    </message>
    <message>
        <source>“%1” has no Sprague-Grundy value. Ask who loses instead.</source>
        <translation>Для «%1» значение Шпрага — Гранди не определено. Вместо этого проверьте, кто проигрывает.</translation>
    </message>
    <message>
        <source>No case up to %1 is a position.</source>
        <translation>Ни один случай вплоть до %1 не задаёт позицию.</translation>
    </message>
    <message>
        <source>The first heap, %1, is past the last, %2.</source>
        <translation>Первая куча (%1) больше последней (%2).</translation>
    </message>
    <message>
        <source>There are no values to compare. Copy a list that starts at heap 0, or rows of a heap and its value.</source>
        <translation>Нет значений для сравнения. Скопируйте список, начинающийся с кучи 0, или строки с размером кучи и её значением.</translation>
    </message>
    <message>
        <source>The values repeat at least three times, over the last half of those computed. No theorem here says that they go on doing so.</source>
        <translation>Во второй половине вычисленных значений период повторяется не менее трёх раз. Ни одна из известных программе теорем не гарантирует, что так будет и дальше.</translation>
    </message>
    <message>
        <source>No stretch of values repeats three times over the last half of those computed. A longer table may show one.</source>
        <translation>Во второй половине вычисленных значений нет периода, который повторялся бы трижды. Возможно, он найдётся в более длинной таблице.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be made.</source>
        <translation>Не удаётся создать папку «%1».</translation>
    </message>
    <message>
        <source>There is no display to open a window on. The commands solve, explain, table, check, export and worksheet need none: try “nimbridge solve nim 3 4 5”, or “nimbridge --help”.</source>
        <translation>Нет дисплея, на котором можно открыть окно. Командам solve, explain, table, check, export и worksheet он не нужен: попробуйте «nimbridge solve nim 3 4 5» или «nimbridge --help».</translation>
    </message>
    <message>
        <source>Graphviz was not found, so undirected graphs get a plainer layout. Install it, with its program “neato” on the PATH, for a better one.</source>
        <translation>Graphviz не найден, поэтому неориентированные графы укладываются проще. Чтобы укладка стала лучше, установите его так, чтобы программа «neato» была в PATH.</translation>
    </message>
    <message>
        <source>The rule passes the limit of %1 amounts or digits.</source>
        <translation>Правило превышает предел: не более %1 чисел или цифр.</translation>
    </message>
    <message>
        <source>The document passes the limit of %1 JSON values.</source>
        <translation>Документ превышает предел: не более %1 значений JSON.</translation>
    </message>
    <message>
        <source>Give a family and how far to go, as in: nimbridge %1 &quot;take(1,3,4) n&quot; --to 100</source>
        <translation>Укажите семейство и верхнюю границу, например: nimbridge %1 &quot;take(1,3,4) n&quot; --to 100</translation>
    </message>
    <message>
        <source>Give either --grundy or --loses-if, with an expression.</source>
        <translation>Укажите либо --grundy, либо --loses-if вместе с выражением.</translation>
    </message>
    <message>
        <source>Give --json or --csv, not both.</source>
        <translation>Укажите --json или --csv, но не оба сразу.</translation>
    </message>
    <message>
        <source>Claiming edge %1 threw away Short’s win.</source>
        <translation>Закрепив ребро %1, Соединяющий упустил выигрыш.</translation>
    </message>
    <message>
        <source>Deleting edge %1 threw away Cut’s win.</source>
        <translation>Удалив ребро %1, Режущий упустил выигрыш.</translation>
    </message>
    <message>
        <source>Count the conceded edges as Short’s. Set %1 then holds one cycle, or one path between the terminals.</source>
        <translation>Будем считать, что уступленные рёбра достались Соединяющему. Тогда в множестве %1 есть один цикл или один путь между полюсами.</translation>
    </message>
    <message>
        <source>Tree %1 is whole, so it leads from one half to the other. Its edges that do: %2.</source>
        <translation>Дерево %1 цело, поэтому оно связывает эти две половины. Его рёбра, ведущие из одной половины в другую: %2.</translation>
    </message>
    <message>
        <source>It is the only one, so deleting any of its edges in set %1 breaks it. Those edges are: %2.</source>
        <translation>Такой цикл или путь всего один, и его разорвёт удаление любого его ребра из множества %1. Вот эти рёбра: %2.</translation>
    </message>
    <message>
        <source>Edge %1 ends the game at once, so that is the one to play.</source>
        <translation>Ребро %1 сразу завершает игру, поэтому выбрать нужно его.</translation>
    </message>
    <message>
        <source>Any of them would do. Short claims edge %1, which carries the most current.</source>
        <translation>Подойдёт любое из них. Соединяющий закрепляет ребро %1, по которому течёт наибольший ток.</translation>
    </message>
    <message>
        <source>Any of them would do. Cut deletes edge %1, which carries the most current.</source>
        <translation>Подойдёт любое из них. Режущий удаляет ребро %1, по которому течёт наибольший ток.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Упаковка</translation>
    </message>
    <message>
        <source>Go through the edges outward from the first terminal. Put each in forest A unless it closes a cycle there. Edges in A: %1.</source>
        <translation>Пройдём по рёбрам, удаляясь от первого полюса. Каждое поместим в лес A, если оно не замыкает там цикл. Рёбер в A: %1.</translation>
    </message>
    <message>
        <source>Fill forest B in the same way from the rest. Edges in B: %1. Edges to spare: %2.</source>
        <translation>Так же заполним лес B оставшимися рёбрами. Рёбер в B: %1. Лишних рёбер: %2.</translation>
    </message>
    <message>
        <source>A chain of exchanges begins at the spare edge %1.</source>
        <translation>Цепочка обменов начинается с лишнего ребра %1.</translation>
    </message>
    <message>
        <source>Edge %1 enters forest %2 and closes a cycle there, so edge %3 of that cycle leaves.</source>
        <translation>Ребро %1 входит в лес %2 и замыкает там цикл, поэтому ребро %3 этого цикла покидает лес.</translation>
    </message>
    <message>
        <source>Edge %1 joins two trees of forest %2, so nothing has to leave. The forests have gained an edge.</source>
        <translation>Ребро %1 соединяет два дерева леса %2, поэтому ничего убирать не нужно. В лесах стало на одно ребро больше.</translation>
    </message>
    <message>
        <source>No chain of exchanges brings in another edge, so no two forests hold more. Edges that fit: %1 of %2.</source>
        <translation>Никакая цепочка обменов не добавляет ещё одного ребра, значит, больше не вместят никакие два леса. Поместилось рёбер: %1 из %2.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Выигрыш</translation>
    </message>
    <message>
        <source>Even moving now, Short has no winning edge.</source>
        <translation>Даже если сейчас ход Соединяющего, выигрышного ребра у него нет.</translation>
    </message>
    <message>
        <source>Even moving now, Cut has no winning edge.</source>
        <translation>Даже если сейчас ход Режущего, выигрышного ребра у него нет.</translation>
    </message>
    <message>
        <source>Moving now, Short wins by any edge.</source>
        <translation>Если сейчас ход Соединяющего, он выигрывает, закрепив любое ребро.</translation>
    </message>
    <message>
        <source>Moving now, Cut wins by any edge.</source>
        <translation>Если сейчас ход Режущего, он выигрывает, удалив любое ребро.</translation>
    </message>
    <message>
        <source>Moving now, Short wins by these edges only: %1.</source>
        <translation>Если сейчас ход Соединяющего, выигрыш ему дают только эти рёбра: %1.</translation>
    </message>
    <message>
        <source>Moving now, Cut wins by these edges only: %1.</source>
        <translation>Если сейчас ход Режущего, выигрыш ему дают только эти рёбра: %1.</translation>
    </message>
    <message>
        <source>Contracting such an edge makes up for the one that the two trees lack.</source>
        <translation>Стягивание такого ребра восполняет то, которого не хватает двум деревьям.</translation>
    </message>
    <message>
        <source>Deleting such an edge leaves the graph two edges short of two trees.</source>
        <translation>После удаления такого ребра графу до двух деревьев не хватает уже двух рёбер.</translation>
    </message>
    <message>
        <source>Currents</source>
        <translation>Токи</translation>
    </message>
    <message>
        <source>Shannon’s machine makes each free edge a resistor and each claimed edge a wire, and puts a battery across the terminals. The thicker an edge is drawn, the more current it carries.</source>
        <translation>Машина Шеннона заменяет каждое свободное ребро резистором, а каждое закреплённое — проводом и подключает к полюсам батарею. Чем толще нарисовано ребро, тем больше ток в нём.</translation>
    </message>
    <message>
        <source>The machine takes the edge with the most current: edge %1.</source>
        <translation>Машина выбирает ребро с наибольшим током: ребро %1.</translation>
    </message>
    <message>
        <source>Here that is a winning move.</source>
        <translation>Здесь это выигрышный ход.</translation>
    </message>
    <message>
        <source>Here that throws away a win.</source>
        <translation>Здесь этот ход упускает выигрыш.</translation>
    </message>
    <message>
        <source>Here no move wins against perfect play.</source>
        <translation>Здесь при идеальной игре соперника не выигрывает ни один ход.</translation>
    </message>
    <message>
        <source>As a graph</source>
        <translation>Как граф</translation>
    </message>
    <message>
        <source>Short builds bridges between neighbouring round dots, to join the bottom to the top. These are all the bridges that Short could build.</source>
        <translation>Соединяющий строит мосты между соседними круглыми точками, чтобы соединить низ с верхом. Здесь показаны все мосты, которые он может построить.</translation>
    </message>
    <message>
        <source>Cut builds bridges between square dots, to join the left to the right. No two bridges may cross.</source>
        <translation>Режущий строит мосты между квадратными точками, чтобы соединить левую сторону с правой. Пересекаться мосты не могут.</translation>
    </message>
    <message>
        <source>Any dot of the bottom side is as good as another, so collapse that side into one vertex s. Collapse the top into t.</source>
        <translation>Все точки нижней стороны равноценны, поэтому стянем её в одну вершину s. Верхнюю сторону стянем в t.</translation>
    </message>
    <message>
        <source>Each of Cut’s bridges crosses exactly one of Short’s, as at edge %1. Building it deletes that edge, and Cut joins left to right exactly when s is cut off from t.</source>
        <translation>Каждый мост Режущего пересекает ровно один мост Соединяющего — например, ребро %1. Построить такой мост — значит удалить это ребро, и Режущий соединяет левую сторону с правой тогда и только тогда, когда s отрезана от t.</translation>
    </message>
    <message>
        <source>So Cut’s graph can go. What is left is a Shannon game. Vertices: %1. Edges: %2.</source>
        <translation>Значит, граф Режущего можно убрать. Остаётся игра Шеннона. Вершин: %1. Рёбер: %2.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>To follow the pairing, Short opens in the bottom left corner, with edge %1.</source>
        <translation>Следуя парной стратегии, Соединяющий начинает в левом нижнем углу, с ребра %1.</translation>
    </message>
    <message>
        <source>The arrows pair off all the other edges. With the corner, either edge of each pair is enough to join the bottom to the top. Pairs: %1.</source>
        <translation>Стрелки разбивают все остальные рёбра на пары. Углового ребра и любого одного ребра из каждой пары достаточно, чтобы соединить низ с верхом. Пар: %1.</translation>
    </message>
    <message>
        <source>Cut has deleted one edge of a pair. Short answers with its mate, edge %1.</source>
        <translation>Режущий удалил одно ребро пары. Соединяющий отвечает парным ему ребром %1.</translation>
    </message>
    <message>
        <source>Short has the corner, and has lost no pair. Whenever Cut deletes an edge at one end of an arrow, Short claims the other.</source>
        <translation>Соединяющий занял угол и не потерял ни одной пары. Как только Режущий удаляет ребро на одном конце стрелки, Соединяющий закрепляет ребро на другом.</translation>
    </message>
    <message>
        <source>Short can no longer be sure of the corner and an edge of every pair, so this pairing promises nothing here.</source>
        <translation>Соединяющий уже не может гарантировать себе угол и по ребру из каждой пары, поэтому здесь эта парная стратегия ничего не обещает.</translation>
    </message>
    <message>
        <source>The colours (light)</source>
        <translation>Цветовая тема (light)</translation>
    </message>
    <message>
        <source>Write the student&apos;s version</source>
        <translation>Записать вариант для студентов</translation>
    </message>
    <message>
        <source>Write every step of the explanation</source>
        <translation>Записать все шаги разбора</translation>
    </message>
    <message>
        <source>Write every move of the saved game, or of a perfect one</source>
        <translation>Записать все ходы сохранённой или идеальной партии</translation>
    </message>
    <message>
        <source>Draw this step, not the verdict</source>
        <translation>Нарисовать этот шаг, а не итог</translation>
    </message>
    <message>
        <source>Which of the position&apos;s explanations to follow (1)</source>
        <translation>Какой из разборов позиции использовать (1)</translation>
    </message>
    <message>
        <source>The size (2 for PNG, otherwise 1)</source>
        <translation>Масштаб (2 для PNG, иначе 1)</translation>
    </message>
    <message>
        <source>Leave out the background</source>
        <translation>Не рисовать фон</translation>
    </message>
    <message>
        <source>Leave out the legend</source>
        <translation>Не рисовать легенду</translation>
    </message>
    <message>
        <source>Write a sheet of problems, and its key</source>
        <translation>Составить листок с задачами и ответы к нему</translation>
    </message>
    <message>
        <source>The greatest value of each letter, and the most vertices of a random graph</source>
        <translation>Наибольшее значение каждой буквы и наибольшее число вершин случайного графа</translation>
    </message>
    <message>
        <source>How many problems</source>
        <translation>Число задач</translation>
    </message>
    <message>
        <source>The same seed gives the same problems</source>
        <translation>Одно и то же зерно генератора даёт одни и те же задачи</translation>
    </message>
    <message>
        <source>The sheet: .pdf or .tex, or a figure for each problem: .tikz .svg or .png</source>
        <translation>Листок (.pdf или .tex) либо рисунок к каждой задаче (.tikz .svg или .png)</translation>
    </message>
    <message>
        <source>The answer key: .pdf or .tex</source>
        <translation>Ответы: .pdf или .tex</translation>
    </message>
    <message>
        <source>Keep only problems with this outcome</source>
        <translation>Оставить только задачи с этим исходом</translation>
    </message>
    <message>
        <source>The colours (print)</source>
        <translation>Цветовая тема (print)</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The start. %1. %2.</source>
        <translation>Начало. %1. %2.</translation>
    </message>
    <message>
        <source>Move %3: %4. %1. %2.</source>
        <translation>Ход %3: %4. %1. %2.</translation>
    </message>
    <message>
        <source>Winning moves: %1.</source>
        <translation>Выигрышные ходы: %1.</translation>
    </message>
    <message>
        <source>Who wins if Short starts, and who if Cut starts? Give every winning first move for each.</source>
        <translation>Кто выигрывает, если начинает Соединяющий, и кто — если Режущий? Для каждого случая укажите все выигрышные первые ходы.</translation>
    </message>
    <message>
        <source>Does the player to move win? If so, give every winning move.</source>
        <translation>Выигрывает ли ходящий? Если да, укажите все выигрышные ходы.</translation>
    </message>
    <message>
        <source>Short wins, whoever starts.</source>
        <translation>Соединяющий выигрывает, кто бы ни начинал.</translation>
    </message>
    <message>
        <source>Cut wins, whoever starts.</source>
        <translation>Режущий выигрывает, кто бы ни начинал.</translation>
    </message>
    <message>
        <source>Whoever starts wins.</source>
        <translation>Выигрывает тот, кто начинает.</translation>
    </message>
    <message>
        <source>There is no winning move.</source>
        <translation>Выигрышных ходов нет.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>Вершина %1</translation>
    </message>
    <message>
        <source>tokens: %1</source>
        <translation>фишек: %1</translation>
    </message>
    <message>
        <source>Edge %1 between %2 and %3</source>
        <translation>Ребро %1 между %2 и %3</translation>
    </message>
    <message>
        <source>Edge %1 from %2 to %3</source>
        <translation>Ребро %1 из %2 в %3</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>закреплено</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>удалено</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>значение %1</translation>
    </message>
    <message>
        <source>in focus</source>
        <translation>в центре внимания</translation>
    </message>
    <message>
        <source>in set A</source>
        <translation>в множестве A</translation>
    </message>
    <message>
        <source>in set B</source>
        <translation>в множестве B</translation>
    </message>
    <message>
        <source>marked as wrong</source>
        <translation>отмечено как ошибка</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>выделено</translation>
    </message>
    <message>
        <source>plays %1</source>
        <translation>ход: %1</translation>
    </message>
    <message>
        <source>Heap %1 of size %2</source>
        <translation>Куча %1 размера %2</translation>
    </message>
    <message>
        <source>Coins on the cells %3</source>
        <translation>Монеты на клетках %3</translation>
    </message>
    <message>
        <source>The queen on %3</source>
        <translation>Ферзь на поле %3</translation>
    </message>
    <message>
        <source>Step %1, stones: %2</source>
        <translation>Ступень %1, камней: %2</translation>
    </message>
    <message>
        <source>Token %1 on %2</source>
        <translation>Фишка %1 на вершине %2</translation>
    </message>
    <message>
        <source>the rule that it is compared with</source>
        <translation>правило для сравнения</translation>
    </message>
    <message>
        <source>The document is damaged or cut short, and is not valid JSON here: %1.</source>
        <translation>Документ повреждён или оборван. В этом месте некорректный JSON: %1.</translation>
    </message>
    <message>
        <source>This is not a Nimbridge document: it has no “format” number.</source>
        <translation>Это не документ Nimbridge: в нём нет номера формата «format».</translation>
    </message>
    <message>
        <source>The document has format %1, and this version of Nimbridge reads formats up to %2. Open it with a later version.</source>
        <translation>Документ имеет формат %1, а эта версия Nimbridge читает форматы не новее %2. Откройте его в более новой версии.</translation>
    </message>
    <message>
        <source>The document is damaged: its field “%1” is missing or wrong.</source>
        <translation>Документ повреждён: поле «%1» отсутствует или неверно.</translation>
    </message>
    <message>
        <source>The document is damaged: its format has no field “%1”.</source>
        <translation>Документ повреждён: в его формате нет поля «%1».</translation>
    </message>
    <message>
        <source>The document’s starting position cannot be read, at character %1: %2</source>
        <translation>Не удалось прочитать начальную позицию документа, символ %1: %2</translation>
    </message>
    <message>
        <source>The document is damaged: move %1 names a part, a vertex or an edge that its position does not have.</source>
        <translation>Документ повреждён: в ходе %1 указано слагаемое, вершина или ребро, которых нет в позиции.</translation>
    </message>
    <message>
        <source>The document is damaged: move %1 is illegal. %2</source>
        <translation>Документ повреждён: ход %1 недопустим. %2</translation>
    </message>
    <message>
        <source>The document has too many moves for so large a position. Moves: %1. Limit: %2.</source>
        <translation>В документе слишком много ходов для такой большой позиции. Ходов: %1. Предел — %2.</translation>
    </message>
    <message>
        <source>The document is damaged: its layout does not give one place to the vertex “%1”, or the graph has no such vertex.</source>
        <translation>Документ повреждён: положение вершины «%1» не задано однозначно или такой вершины в графе нет.</translation>
    </message>
    <message>
        <source>A document says itself what it holds, so the reading options were not used.</source>
        <translation>В документе уже указано, что он содержит, поэтому параметры чтения не использованы.</translation>
    </message>
    <message>
        <source>The folder “%1” cannot be written, so tabs will not be kept for the next start.</source>
        <translation>Запись в папку «%1» невозможна, поэтому вкладки не сохранятся до следующего запуска.</translation>
    </message>
    <message>
        <source>A tab of an earlier window cannot be read, and is kept as “%1”. %2</source>
        <translation>Вкладку одного из прежних окон не удалось прочитать; она сохранена как «%1». %2</translation>
    </message>
    <message>
        <source>The name “%1” must end in one of: %2.</source>
        <translation>Имя «%1» должно иметь одно из расширений: %2.</translation>
    </message>
    <message>
        <source>This position has no “chart” view. Only games with heaps have one.</source>
        <translation>У этой позиции нет вида «chart». Он есть только у игр с кучами.</translation>
    </message>
    <message>
        <source>This position has no “xor” view. That needs two parts or more whose values decide the game.</source>
        <translation>У этой позиции нет вида «xor». Для него нужно не менее двух слагаемых, значения которых определяют исход игры.</translation>
    </message>
    <message>
        <source>This position has no “%1” view. Only Shannon games have one.</source>
        <translation>У этой позиции нет вида «%1». Он есть только у игр Шеннона.</translation>
    </message>
    <message>
        <source>DOT holds graphs, not charts or tables. Choose another view or format.</source>
        <translation>DOT хранит графы, но не графики и таблицы. Выберите другой вид или формат.</translation>
    </message>
    <message>
        <source>There is no explanation %1. They are numbered from 1 to %2.</source>
        <translation>Разбора %1 нет. Разборы пронумерованы от 1 до %2.</translation>
    </message>
    <message>
        <source>There is no step %1. They are numbered from 1 to %2.</source>
        <translation>Шага %1 нет. Шаги пронумерованы от 1 до %2.</translation>
    </message>
    <message>
        <source>The steps are the answer, so --hide-answers cannot go with --steps, --step or --game.</source>
        <translation>Шаги и есть ответ, поэтому --hide-answers нельзя сочетать с --steps, --step или --game.</translation>
    </message>
    <message>
        <source>Give only one of --steps, --step and --game.</source>
        <translation>Укажите только один из параметров --steps, --step и --game.</translation>
    </message>
    <message>
        <source>A .nimbridge file holds the position and its moves, not pictures. Leave out --steps, --step and --game, or choose another format.</source>
        <translation>Файл .nimbridge хранит позицию и ходы, а не рисунки. Уберите --steps, --step и --game или выберите другой формат.</translation>
    </message>
    <message>
        <source>A handout needs --steps or --game, and a name that ends in .pdf or .tex.</source>
        <translation>Для раздаточного материала нужны --steps или --game и имя файла с расширением .pdf или .tex.</translation>
    </message>
    <message>
        <source>The steps are too many or too large to export: there are %1, and the limit for this board is %2. Export a single step, or a smaller position.</source>
        <translation>Шагов слишком много или они слишком велики для экспорта: всего их %1, а предел для этой доски — %2. Экспортируйте один шаг или позицию поменьше.</translation>
    </message>
    <message>
        <source>A perfect game from here passes the limit on moves, which is %1. Play a game and export that.</source>
        <translation>Идеальная партия из этой позиции превышает предел числа ходов: %1. Сыграйте партию и экспортируйте её.</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels passes the limit of %3 in all or %4 on a side. Choose a smaller scale, or SVG.</source>
        <translation>Изображение %1 × %2 превышает предел числа пикселей: всего %3 или %4 по стороне. Выберите масштаб поменьше или SVG.</translation>
    </message>
    <message>
        <source>The picture passes the limit for TeX of %1 items or %2 cm on a side. Export it as PDF and include that.</source>
        <translation>Рисунок превышает предел для TeX по числу элементов (%1) или длине стороны (%2 см). Экспортируйте его в PDF и вставьте этот файл.</translation>
    </message>
    <message>
        <source>This figure holds no position. Only SVG, PNG and TikZ files that Nimbridge exported do, and only while their metadata is kept.</source>
        <translation>В этом рисунке нет позиции. Она есть только в файлах SVG, PNG и TikZ, экспортированных из Nimbridge, и лишь пока в них сохраняются метаданные.</translation>
    </message>
    <message>
        <source>The position inside this figure is damaged.</source>
        <translation>Позиция, записанная в этом рисунке, повреждена.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Принтер не принял страницы.</translation>
    </message>
    <message>
        <source>The moves of a game are shown on its board, not on its state graph. Choose another view or format.</source>
        <translation>Ходы партии показываются на доске, а не на графе позиций. Выберите другой вид или формат.</translation>
    </message>
    <message>
        <source>Drawing was stopped after %1 s. Choose a smaller scale or another format, or allow more time with --seconds.</source>
        <translation>Рисование остановлено через %1 с. Выберите масштаб поменьше или другой формат либо дайте больше времени параметром --seconds.</translation>
    </message>
    <message>
        <source>The answer is hidden</source>
        <translation>Ответ скрыт</translation>
    </message>
    <message>
        <source>The reason is still hidden</source>
        <translation>Объяснение пока скрыто</translation>
    </message>
    <message>
        <source>Who wins with best play?</source>
        <translation>Кто выигрывает при правильной игре?</translation>
    </message>
    <message>
        <source>Short is to move. Who wins with best play?</source>
        <translation>Ходит Соединяющий. Кто выигрывает при правильной игре?</translation>
    </message>
    <message>
        <source>Cut is to move. Who wins with best play?</source>
        <translation>Ходит Режущий. Кто выигрывает при правильной игре?</translation>
    </message>
    <message>
        <source>What is the Sprague-Grundy value of this position?</source>
        <translation>Чему равно значение Шпрага — Гранди этой позиции?</translation>
    </message>
    <message>
        <source>How many winning moves does the player to move have?</source>
        <translation>Сколько выигрышных ходов у ходящего?</translation>
    </message>
    <message>
        <source>Short is to move. How many edges win for Short?</source>
        <translation>Ходит Соединяющий. Сколько рёбер дают ему выигрыш?</translation>
    </message>
    <message>
        <source>Cut is to move. How many edges win for Cut?</source>
        <translation>Ходит Режущий. Сколько рёбер дают ему выигрыш?</translation>
    </message>
    <message>
        <source>Play a winning move on the board.</source>
        <translation>Сделайте на доске выигрышный ход.</translation>
    </message>
    <message>
        <source>You are Short. Claim an edge that wins.</source>
        <translation>Вы — Соединяющий. Закрепите ребро так, чтобы выиграть.</translation>
    </message>
    <message>
        <source>You are Cut. Delete an edge that wins.</source>
        <translation>Вы — Режущий. Удалите ребро так, чтобы выиграть.</translation>
    </message>
    <message>
        <source>Label every vertex P or N. Each click on a vertex gives the next label.</source>
        <translation>Пометьте каждую вершину как P или N. Каждый щелчок по вершине меняет метку.</translation>
    </message>
    <message>
        <source>Label every vertex P, N or a draw. Each click on a vertex gives the next label.</source>
        <translation>Пометьте каждую вершину как P, N или ничейную. Каждый щелчок по вершине меняет метку.</translation>
    </message>
    <message>
        <source>Give every vertex its value. Click a vertex and type the number.</source>
        <translation>Найдите значение каждой вершины. Щёлкните по вершине и введите число.</translation>
    </message>
    <message>
        <source>Which class is this game in?</source>
        <translation>К какому классу относится эта игра?</translation>
    </message>
    <message>
        <source>Beat the computer. You move first, and it makes no mistakes.</source>
        <translation>Обыграйте компьютер. Вы ходите первым, а он не ошибается.</translation>
    </message>
    <message>
        <source>Beat the computer as Short. You move first, and it makes no mistakes.</source>
        <translation>Обыграйте компьютер за Соединяющего. Вы ходите первым, а компьютер не ошибается.</translation>
    </message>
    <message>
        <source>Beat the computer as Cut. You move first, and it makes no mistakes.</source>
        <translation>Обыграйте компьютер за Режущего. Вы ходите первым, а компьютер не ошибается.</translation>
    </message>
    <message>
        <source>The player to move wins.</source>
        <translation>Ходящий выигрывает.</translation>
    </message>
    <message>
        <source>The player to move loses.</source>
        <translation>Ходящий проигрывает.</translation>
    </message>
    <message>
        <source>Neither player can force a win, so it is a draw.</source>
        <translation>Ни один из игроков не может добиться победы, поэтому это ничья.</translation>
    </message>
    <message>
        <source>Short wins.</source>
        <translation>Соединяющий выигрывает.</translation>
    </message>
    <message>
        <source>Cut wins.</source>
        <translation>Режущий выигрывает.</translation>
    </message>
    <message>
        <source>The value is %1.</source>
        <translation>Значение равно %1.</translation>
    </message>
    <message>
        <source>The number of winning moves is %1.</source>
        <translation>Число выигрышных ходов равно %1.</translation>
    </message>
    <message>
        <source>The winning moves are marked on the board.</source>
        <translation>Выигрышные ходы отмечены на доске.</translation>
    </message>
    <message>
        <source>The right labels are on the board.</source>
        <translation>Верные метки показаны на доске.</translation>
    </message>
    <message>
        <source>Short wins, whoever moves first.</source>
        <translation>Соединяющий выигрывает, кто бы ни ходил первым.</translation>
    </message>
    <message>
        <source>Cut wins, whoever moves first.</source>
        <translation>Режущий выигрывает, кто бы ни ходил первым.</translation>
    </message>
    <message>
        <source>Whoever moves first wins.</source>
        <translation>Выигрывает тот, кто ходит первым.</translation>
    </message>
    <message>
        <source>Some move leads to a position of value %1, so %1 is not missing among the options.</source>
        <translation>Есть ход в позицию со значением %1, поэтому mex не может равняться %1.</translation>
    </message>
    <message>
        <source>A number below %1 is missing among the values of the options, so the mex is less than %1.</source>
        <translation>Среди значений продолжений отсутствует число, меньшее %1, поэтому mex меньше %1.</translation>
    </message>
    <message>
        <source>More moves than that win.</source>
        <translation>Выигрышных ходов больше.</translation>
    </message>
    <message>
        <source>Fewer moves than that win.</source>
        <translation>Выигрышных ходов меньше.</translation>
    </message>
    <message>
        <source>That move wins: it leaves the opponent a lost position.</source>
        <translation>Этот ход выигрывает: сопернику остаётся проигрышная позиция.</translation>
    </message>
    <message>
        <source>That move lets the opponent win.</source>
        <translation>Этот ход позволяет сопернику выиграть.</translation>
    </message>
    <message>
        <source>That move lets the opponent escape with a draw.</source>
        <translation>Этот ход позволяет сопернику свести игру к ничьей.</translation>
    </message>
    <message>
        <source>That move ends the game, and the opponent has won.</source>
        <translation>Этот ход завершает игру победой соперника.</translation>
    </message>
    <message>
        <source>Label every vertex first. Vertices left: %1.</source>
        <translation>Сначала пометьте все вершины. Осталось вершин: %1.</translation>
    </message>
    <message>
        <source>You have beaten perfect play.</source>
        <translation>Вы обыграли идеального игрока.</translation>
    </message>
    <message>
        <source>The computer has won.</source>
        <translation>Компьютер выиграл.</translation>
    </message>
    <message>
        <source>The computer can now keep the game going for ever.</source>
        <translation>Теперь компьютер может продолжать игру бесконечно.</translation>
    </message>
    <message>
        <source>Your move number %1 threw away the win.</source>
        <translation>Своим ходом № %1 вы упустили выигрыш.</translation>
    </message>
    <message>
        <source>This position has no Sprague-Grundy value to ask for.</source>
        <translation>У этой позиции нет значения Шпрага — Гранди, поэтому спросить о нём нельзя.</translation>
    </message>
    <message>
        <source>This exercise needs a position in which the player to move has a winning move.</source>
        <translation>Для этой задачи нужна позиция, в которой у ходящего есть выигрышный ход.</translation>
    </message>
    <message>
        <source>Labelling needs a directed graph under normal play. For another impartial game, add the line “view: states”.</source>
        <translation>Для разметки нужен ориентированный граф с нормальной игрой. Для другой беспристрастной игры добавьте строку «view: states».</translation>
    </message>
    <message>
        <source>This graph has a cycle, so some of its vertices have no value. Ask for labels instead.</source>
        <translation>В этом графе есть цикл, поэтому значения некоторых вершин не определены. Спросите вместо них о метках.</translation>
    </message>
    <message>
        <source>Only a Shannon game has a class.</source>
        <translation>Класс есть только у игры Шеннона.</translation>
    </message>
    <message>
        <source>This position has too many winning moves to list them all.</source>
        <translation>В этой позиции слишком много выигрышных ходов, чтобы перечислить их все.</translation>
    </message>
    <message>
        <source>Work back from the dead ends, which are P. A vertex with a move to a P is N, and one whose moves all lead to an N is P.</source>
        <translation>Начните с тупиков: они помечаются P. Вершина, из которой есть ход в P, — это N, а вершина, все ходы из которой ведут в N, — это P.</translation>
    </message>
    <message>
        <source>Work back from the dead ends, which have the value 0. Each other vertex gets the least number that none of its successors has.</source>
        <translation>Начните с тупиков: их значение равно 0. Каждая из остальных вершин получает наименьшее число, которого нет среди значений её продолжений.</translation>
    </message>
    <message>
        <source>The vertices nearest the end are now labelled. Go on from them.</source>
        <translation>Вершины, ближайшие к концу игры, теперь помечены. Продолжайте от них.</translation>
    </message>
    <message>
        <source>More vertices are now labelled. Look for one whose successors all have labels.</source>
        <translation>Помеченных вершин стало больше. Найдите вершину, у которой помечены все продолжения.</translation>
    </message>
    <message>
        <source>Find the value of each part, write the values in binary, and take their xor. The player to move loses exactly when it is 0.</source>
        <translation>Найдите значение каждого слагаемого, запишите значения в двоичной системе и вычислите их xor. Ходящий проигрывает тогда и только тогда, когда он равен 0.</translation>
    </message>
    <message>
        <source>Find the value of the position. The player to move loses exactly when it is 0, and a winning move makes it 0.</source>
        <translation>Найдите значение позиции. Ходящий проигрывает тогда и только тогда, когда оно равно 0, а выигрышный ход делает его нулевым.</translation>
    </message>
    <message>
        <source>Write the values in binary and count the ones in each column. The player to move loses exactly when every count is a multiple of %1.</source>
        <translation>Запишите значения в двоичной системе и сосчитайте единицы в каждом разряде. Ходящий проигрывает тогда и только тогда, когда в каждом разряде их число кратно %1.</translation>
    </message>
    <message>
        <source>Play as in the normal game until you can leave no value over 1. Then leave a number of ones that is 1 more than a multiple of %1.</source>
        <translation>Играйте как в нормальной игре, пока не появится возможность убрать все значения больше 1. Тогда оставьте число единиц, сравнимое с 1 по модулю %1.</translation>
    </message>
    <message>
        <source>The xor does not give this value. Work back from the end, giving each whole position the mex of its options.</source>
        <translation>Это значение нельзя найти с помощью xor. Идите с конца игры, приписывая каждой позиции в целом mex значений её продолжений.</translation>
    </message>
    <message>
        <source>The values that count are %1.</source>
        <translation>Значения, которые нужно учесть: %1.</translation>
    </message>
    <message>
        <source>From the empty heap up, the values begin %1.</source>
        <translation>Первые значения, начиная с пустой кучи: %1.</translation>
    </message>
    <message>
        <source>The whole position has the value %1. A move wins exactly when it makes that 0.</source>
        <translation>Значение всей позиции равно %1. Ход выигрывает тогда и только тогда, когда делает его равным 0.</translation>
    </message>
    <message>
        <source>There is a winning move in part %1.</source>
        <translation>Есть выигрышный ход в слагаемом %1.</translation>
    </message>
    <message>
        <source>There is a winning move that changes the parts %1.</source>
        <translation>Есть выигрышный ход, который меняет слагаемые %1.</translation>
    </message>
    <message>
        <source>Look for two trees that share no edge and join the same vertices, both terminals among them. Short wins if they exist, the first player if one more edge between the terminals would make them, and Cut otherwise.</source>
        <translation>Ищите два дерева без общих рёбер, соединяющие одни и те же вершины, включая оба полюса. Если они есть, выигрывает Соединяющий; если для них не хватает одного ребра между полюсами — начинающий; иначе — Режущий.</translation>
    </message>
    <message>
        <source>Short wants two trees that share no edge and join the same vertices, both terminals among them. Which edge, once contracted, leaves such a pair?</source>
        <translation>Соединяющему нужны два дерева без общих рёбер, соединяющие одни и те же вершины, включая оба полюса. После стягивания какого ребра найдётся такая пара?</translation>
    </message>
    <message>
        <source>Cut wants a graph in which Short has no pair of trees, even with one more edge between the terminals. Look for where the graph is thinnest.</source>
        <translation>Режущему нужен граф, в котором у Соединяющего нет пары деревьев, даже если добавить ребро между полюсами. Ищите самое узкое место графа.</translation>
    </message>
    <message>
        <source>The board now shows Short’s two trees. If one is in two halves, find an edge of the other that joins them.</source>
        <translation>Теперь на доске два дерева Соединяющего. Если одно распалось на две половины, найдите ребро другого, которое их соединяет.</translation>
    </message>
    <message>
        <source>The board now shows Cut’s two sets. Count every other edge as Short’s, and break any cycle or path between the terminals that one set then holds.</source>
        <translation>Теперь на доске два множества Режущего. Считайте, что все прочие рёбра достались Соединяющему, и разорвите цикл или путь между полюсами, если он появится в одном из множеств.</translation>
    </message>
    <message>
        <source>Exactly one of these edges wins: %1.</source>
        <translation>Выигрыш даёт ровно одно из этих рёбер: %1.</translation>
    </message>
    <message>
        <source>No move wins from here any more. Start again, or play on to see where the win was lost.</source>
        <translation>Выигрышных ходов больше нет. Начните заново или доиграйте, чтобы увидеть, где был упущен выигрыш.</translation>
    </message>
    <message>
        <source>The file of your progress was damaged, so progress starts afresh. The damaged file is kept as %1.</source>
        <translation>Файл с вашими результатами повреждён, поэтому их учёт начнётся заново. Повреждённый файл сохранён как %1.</translation>
    </message>
    <message>
        <source>The file %1 is damaged and could not be moved aside, so it is left as it is.</source>
        <translation>Файл %1 повреждён, и переместить его не удалось, поэтому он оставлен как есть.</translation>
    </message>
    <message>
        <source>The file %1 has format %2, which only a later Nimbridge reads, so it is left as it is.</source>
        <translation>Файл %1 имеет формат %2, который читают лишь более новые версии Nimbridge, поэтому он оставлен как есть.</translation>
    </message>
    <message>
        <source>Another Nimbridge has locked the file %1.</source>
        <translation>Файл %1 заблокирован другим экземпляром Nimbridge.</translation>
    </message>
    <message>
        <source>A lesson starts with its title, on a line such as “# Nim”.</source>
        <translation>Урок начинается с названия — строки вида «# Ним».</translation>
    </message>
    <message>
        <source>The lesson has no page. Start each with a line such as “## A first game”.</source>
        <translation>В уроке нет страниц. Начинайте каждую со строки вида «## Первая игра».</translation>
    </message>
    <message>
        <source>This block is never closed. End it with a line that holds only the same fence.</source>
        <translation>Этот блок не закрыт. Завершите его строкой, в которой стоит только тот же ограничитель.</translation>
    </message>
    <message>
        <source>This block names a position, but its fence says neither “position” nor “exercise”. To show it as it is, write “text” there.</source>
        <translation>В этом блоке указана позиция, но после его ограничителя нет ни «position», ни «exercise». Чтобы показать блок как есть, напишите там «text».</translation>
    </message>
    <message>
        <source>This block is on no page. Put a line such as “## A first game” above it.</source>
        <translation>Этот блок находится вне страниц. Поставьте над ним строку вида «## Первая игра».</translation>
    </message>
    <message>
        <source>A page holds only one block. Start a new page above this one, with a line such as “## Another game”.</source>
        <translation>На странице может быть только один блок. Начните перед этим блоком новую страницу строкой вида «## Другая игра».</translation>
    </message>
    <message>
        <source>Expected a key, a colon and a value. To continue the value above, indent this line.</source>
        <translation>Ожидались ключ, двоеточие и значение. Чтобы продолжить предыдущее значение, начните эту строку с отступа.</translation>
    </message>
    <message>
        <source>This block has no key “%1”. Its keys are: %2.</source>
        <translation>У этого блока нет ключа «%1». Допустимые ключи: %2.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice in this block.</source>
        <translation>Ключ «%1» указан в этом блоке дважды.</translation>
    </message>
    <message>
        <source>The key “%1” has no value.</source>
        <translation>У ключа «%1» нет значения.</translation>
    </message>
    <message>
        <source>This block needs a line that starts with “%1:”.</source>
        <translation>В этом блоке нужна строка, которая начинается с «%1:».</translation>
    </message>
    <message>
        <source>The key “%1” cannot be “%2”. Choose from: %3.</source>
        <translation>Ключ «%1» не может иметь значение «%2». Допустимо: %3.</translation>
    </message>
    <message>
        <source>This kind of exercise has no written answer. Remove the line.</source>
        <translation>Для задач этого вида ответ не записывают. Удалите эту строку.</translation>
    </message>
    <message>
        <source>The last explanation of this position is number %1.</source>
        <translation>Последний разбор этой позиции имеет номер %1.</translation>
    </message>
    <message>
        <source>The lesson states “%1”, but the solver finds “%2”.</source>
        <translation>В уроке указано «%1», а программа получает «%2».</translation>
    </message>
    <message>
        <source>This is not a text file. Save the lesson as plain text in UTF-8.</source>
        <translation>Это не текстовый файл. Сохраните урок как обычный текст в UTF-8.</translation>
    </message>
    <message>
        <source>Short is one claim away from having two trees, A and B, that share no edge and hold both terminals.</source>
        <translation>Соединяющему осталось закрепить одно ребро, чтобы получить два дерева, A и B, которые не имеют общих рёбер и содержат оба полюса.</translation>
    </message>
    <message>
        <source>Cut is one deletion away from having two sets, A and B, neither of which holds a cycle or a path between the terminals.</source>
        <translation>Режущему осталось удалить одно ребро, чтобы получить два множества, A и B, ни в одном из которых нет ни цикла, ни пути между полюсами.</translation>
    </message>
    <message>
        <source>Give families, their range, a count, a seed and a file, as in: nimbridge worksheet &quot;nim a b c&quot; --to 15 --count 10 --seed 1 -o sheet.pdf</source>
        <translation>Укажите семейства, их диапазон, число задач, зерно генератора и файл, например: nimbridge worksheet &quot;nim a b c&quot; --to 15 --count 10 --seed 1 -o sheet.pdf</translation>
    </message>
    <message>
        <source>The count of problems must be from 1 to %1.</source>
        <translation>Число задач должно быть от 1 до %1.</translation>
    </message>
    <message>
        <source>More problems were asked for than exist: %1 were asked for, and there are at most %2. Lower the count, widen the range or add a family.</source>
        <translation>Запрошено больше задач, чем существует: нужно %1, а их не более %2. Уменьшите число задач, расширьте диапазон или добавьте семейство.</translation>
    </message>
    <message>
        <source>More problems were asked for than could be found: %1 were asked for, and the search gave %2. Lower the count, change the range or add a family.</source>
        <translation>Запрошено больше задач, чем удалось найти: нужно %1, а найдено %2. Уменьшите число задач, измените диапазон или добавьте семейство.</translation>
    </message>
    <message>
        <source>No problem of “%1” can have that outcome. Shannon games have first, short and cut, and other games first and second.</source>
        <translation>У задач семейства «%1» не бывает такого исхода. У игр Шеннона исходы first, short и cut, а у остальных игр — first и second.</translation>
    </message>
    <message>
        <source>A random graph needs a range of at least %1 vertices.</source>
        <translation>Для случайного графа верхняя граница числа вершин должна быть не меньше %1.</translation>
    </message>
    <message>
        <source>The key and the sheet need different names.</source>
        <translation>Имена файлов с ответами и с задачами должны различаться.</translation>
    </message>
    <message>
        <source>In nim, a move takes one stone or more from one heap.</source>
        <translation>В игре nim за ход берут один или несколько камней из одной кучи.</translation>
    </message>
    <message>
        <source>In take(…), a move takes from one heap one of the amounts in the brackets. There 1..3 means 1, 2 or 3, and powers means 1, 2, 4 and so on.</source>
        <translation>В игре take(…) за ход из одной кучи берут одно из указанных в скобках количеств камней. При этом 1..3 означает 1, 2 или 3, а powers — 1, 2, 4 и так далее.</translation>
    </message>
    <message>
        <source>In take(if …), a move takes k stones from a heap of n, where 1 ≤ k ≤ n and the condition holds.</source>
        <translation>В игре take(if …) за ход из кучи размера n берут k камней, где 1 ≤ k ≤ n и выполнено условие.</translation>
    </message>
    <message>
        <source>In split(if …), a move replaces a heap of n by heaps of a and b, where 0 ≤ a ≤ b &lt; n and the condition holds.</source>
        <translation>В игре split(if …) за ход кучу размера n заменяют кучами размеров a и b, где 0 ≤ a ≤ b &lt; n и выполнено условие.</translation>
    </message>
    <message>
        <source>In octal(…), digit k after the point says how k stones may be taken from a heap. It adds 1 if nothing may be left, 2 if one heap may, and 4 if two heaps may. A 4 before the point allows a split with nothing taken.</source>
        <translation>В игре octal(…) k-я цифра после точки показывает, как из кучи можно взять k камней. Она складывается из 1, если можно не оставить ничего, 2, если можно оставить одну кучу, и 4, если можно оставить две. Цифра 4 перед точкой разрешает разделить кучу, ничего не взяв.</translation>
    </message>
    <message>
        <source>In kayles, a move takes one stone or two neighbours from anywhere in a row, which may split it.</source>
        <translation>В игре kayles за ход из любого места ряда берут один камень или два соседних; ряд при этом может распасться.</translation>
    </message>
    <message>
        <source>In dawson, a move takes a stone from a row together with its neighbours, which may split the row.</source>
        <translation>В игре dawson за ход из ряда берут камень вместе с его соседями; ряд при этом может распасться.</translation>
    </message>
    <message>
        <source>In grundy, a move splits one heap into two of different sizes.</source>
        <translation>В игре grundy за ход одну кучу делят на две неравные.</translation>
    </message>
    <message>
        <source>In lasker, a move takes one stone or more from one heap, or splits one heap in two.</source>
        <translation>В игре lasker за ход берут один или несколько камней из одной кучи либо делят одну кучу на две.</translation>
    </message>
    <message>
        <source>In wythoff, a move lowers one of the two numbers, or both by the same amount.</source>
        <translation>В игре wythoff за ход уменьшают одно из двух чисел или оба на одну и ту же величину.</translation>
    </message>
    <message>
        <source>In stairs, a move brings one stone or more from one step down to the next. Stones that leave step 1 are out of the game.</source>
        <translation>В игре stairs за ход один или несколько камней спускают с одной ступени на соседнюю снизу. Камни, спущенные со ступени 1, выходят из игры.</translation>
    </message>
    <message>
        <source>In coins, a move slides one coin to the left, and never onto or past another.</source>
        <translation>В игре coins за ход одну монету сдвигают влево, не ставя её на другую и не перепрыгивая через монеты.</translation>
    </message>
    <message>
        <source>On a graph with arrows, a move slides one token along one arrow.</source>
        <translation>На графе со стрелками за ход одну фишку передвигают по одной стрелке.</translation>
    </message>
    <message>
        <source>In a sum of games, a move is made in exactly one of them.</source>
        <translation>В сумме игр ход делается ровно в одной из них.</translation>
    </message>
    <message>
        <source>Under upto(k) or moore(k), a move is made in from 1 to k heaps or other parts at once. The heaps of moore are those of nim.</source>
        <translation>При upto(k) или moore(k) ход делается сразу в нескольких кучах или других слагаемых — от 1 до k. Кучи в moore такие же, как в nim.</translation>
    </message>
    <message>
        <source>Two players take turns, and whoever cannot move loses.</source>
        <translation>Двое ходят по очереди; кто не может сделать ход, проигрывает.</translation>
    </message>
    <message>
        <source>In a game marked misere, whoever cannot move wins.</source>
        <translation>В игре с пометкой misere выигрывает тот, кто не может сделать ход.</translation>
    </message>
    <message>
        <source>Endless play is a draw.</source>
        <translation>Бесконечная партия считается ничьей.</translation>
    </message>
    <message>
        <source>In a Shannon game, Short claims a free edge and Cut deletes one, in turn. Short wins by joining the two terminals with claimed edges, and Cut by making that impossible.</source>
        <translation>В игре Шеннона ходят по очереди: Соединяющий закрепляет свободное ребро, а Режущий удаляет свободное ребро. Соединяющий выигрывает, соединив два полюса закреплёнными рёбрами, а Режущий — сделав это невозможным.</translation>
    </message>
    <message>
        <source>The expression passes the limit of %1 operations.</source>
        <translation>В выражении слишком много операций. Предел: %1.</translation>
    </message>
    <message>
        <source>The subgraphs and their members pass the limit of %1 entries. Write the edges without subgraphs.</source>
        <translation>Слишком много подграфов и их элементов. Предел: %1. Запишите рёбра без подграфов.</translation>
    </message>
    <message>
        <source>This row passes the limit of %1 fields. Write one edge a row.</source>
        <translation>В этой строке слишком много полей. Предел: %1. Пишите по одному ребру в строке.</translation>
    </message>
    <message>
        <source>A heap of %1 can become only %2, with the value %3.</source>
        <translation>Из кучи размера %1 можно получить только %2 со значением %3.</translation>
    </message>
    <message>
        <source>From %1 you can move only to %2, with the value %3.</source>
        <translation>Из %1 можно пойти только в %2 со значением %3.</translation>
    </message>
    <message>
        <source>The token is on %1, which is N</source>
        <translation>Фишка стоит в N-вершине %1</translation>
    </message>
    <message>
        <source>From an N some move leads to a P. From there the opponent can only move to an N again, and so never makes the last move.</source>
        <translation>Из N-вершины есть ход в P-вершину. Оттуда соперник может пойти только снова в N-вершину, поэтому последний ход сделает не он.</translation>
    </message>
    <message>
        <source>The token is on %1, which is P</source>
        <translation>Фишка стоит в P-вершине %1</translation>
    </message>
    <message>
        <source>Every move from a P leads to an N, and from there the opponent can move to a P again. The game ends at a P, on this player’s turn.</source>
        <translation>Любой ход из P-вершины ведёт в N-вершину, а оттуда соперник может снова пойти в P-вершину. Игра закончится в P-вершине, когда ходить нужно будет этому игроку.</translation>
    </message>
    <message>
        <source>Written out for every vertex and edge, the names and labels pass the limit of %1 bytes. Use shorter ones.</source>
        <translation>Если выписать имена и подписи для каждой вершины и каждого ребра, они превысят предел в %1 байт. Сделайте их короче.</translation>
    </message>
    <message>
        <source>The name of a vertex passes the limit of %1 bytes. This may not be a graph at all.</source>
        <translation>Имя вершины превышает предел в %1 байт. Возможно, это вообще не граф.</translation>
    </message>
    <message>
        <source>This game has no tokens.</source>
        <translation>В этой игре нет фишек.</translation>
    </message>
    <message>
        <source>This game has no terminals.</source>
        <translation>В этой игре нет полюсов.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Tokens on a graph</source>
        <translation>Фишки на графе</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Рёбра</translation>
    </message>
    <message>
        <source>Tokens on</source>
        <translation>Фишки на</translation>
    </message>
    <message>
        <source>A directed graph, and the vertices that carry tokens</source>
        <translation>Ориентированный граф и вершины, на которых стоят фишки</translation>
    </message>
    <message>
        <source>Empty graph</source>
        <translation>Пустой граф</translation>
    </message>
    <message>
        <source>P and N on a graph</source>
        <translation>P и N на графе</translation>
    </message>
    <message>
        <source>Values by mex</source>
        <translation>Значения через mex</translation>
    </message>
    <message>
        <source>Take at most</source>
        <translation>Брать не более</translation>
    </message>
    <message>
        <source>Take within bounds</source>
        <translation>Брать в заданных пределах</translation>
    </message>
    <message>
        <source>Take at least</source>
        <translation>Брать не менее</translation>
    </message>
    <message>
        <source>A limit for each heap</source>
        <translation>Свой предел у каждой кучи</translation>
    </message>
    <message>
        <source>Take an amount from a set</source>
        <translation>Брать число из множества</translation>
    </message>
    <message>
        <source>Amounts, or squares, primes, fibonacci, powers</source>
        <translation>Числа или squares, primes, fibonacci, powers</translation>
    </message>
    <message>
        <source>Take by a condition</source>
        <translation>Брать по условию</translation>
    </message>
    <message>
        <source>Take k from n if</source>
        <translation>Брать k из n, если</translation>
    </message>
    <message>
        <source>Split by a condition</source>
        <translation>Делить по условию</translation>
    </message>
    <message>
        <source>Replace n by a and b if</source>
        <translation>Заменять n на a и b, если</translation>
    </message>
    <message>
        <source>Octal game</source>
        <translation>Восьмеричная игра</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Кегли</translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation>Шахматы Доусона</translation>
    </message>
    <message>
        <source>Grundy’s game</source>
        <translation>Игра Гранди</translation>
    </message>
    <message>
        <source>Lasker’s Nim</source>
        <translation>Ним Ласкера</translation>
    </message>
    <message>
        <source>Nim: take any number from one heap</source>
        <translation>Ним: брать сколько угодно из одной кучи</translation>
    </message>
    <message>
        <source>Take 1 to 3 stones</source>
        <translation>Брать от 1 до 3 камней</translation>
    </message>
    <message>
        <source>Take a square. There are also primes, fibonacci and powers.</source>
        <translation>Брать точный квадрат. Есть также primes, fibonacci и powers.</translation>
    </message>
    <message>
        <source>Take k from a heap of n where the condition holds</source>
        <translation>Брать k из кучи размера n, если выполнено условие</translation>
    </message>
    <message>
        <source>Replace n by heaps a and b where the condition holds</source>
        <translation>Заменять n кучами a и b, если выполнено условие</translation>
    </message>
    <message>
        <source>An octal game</source>
        <translation>Восьмеричная игра</translation>
    </message>
    <message>
        <source>Kayles. There are also dawson, grundy and lasker.</source>
        <translation>Кегли. Есть также dawson, grundy и lasker.</translation>
    </message>
    <message>
        <source>Sums of games</source>
        <translation>Суммы игр</translation>
    </message>
    <message>
        <source>Subtraction games</source>
        <translation>Игры вычитания</translation>
    </message>
    <message>
        <source>Two trees took %2 s on the largest board so far. Edges: %1. Positions looked at: %3.</source>
        <translation>Метод двух деревьев занял %2 с на самой большой из решённых досок. Рёбер: %1. Просмотрено позиций: %3.</translation>
    </message>
    <message>
        <source>Search took %2 s on the largest board so far. Edges: %1. Positions looked at: %3.</source>
        <translation>Перебор занял %2 с на самой большой из решённых досок. Рёбер: %1. Просмотрено позиций: %3.</translation>
    </message>
    <message>
        <source>All boards are measured.</source>
        <translation>Замеры на всех досках завершены.</translation>
    </message>
    <message>
        <source>Packing trees on the next board…</source>
        <translation>Упаковка деревьев на следующей доске…</translation>
    </message>
    <message>
        <source>Searching the next board…</source>
        <translation>Перебор на следующей доске…</translation>
    </message>
    <message>
        <source>Without brute force</source>
        <translation>Без перебора</translation>
    </message>
    <message>
        <source>Who wins Bridg-it? Both methods are timed on this computer, now.</source>
        <translation>Кто выигрывает в бридж-ит? Время работы обоих методов измеряется прямо сейчас на этом компьютере.</translation>
    </message>
    <message>
        <source>Chart of the time that each method takes</source>
        <translation>График времени работы каждого метода</translation>
    </message>
    <message>
        <source>The next board was not decided within %1 s.</source>
        <translation>Следующую доску не удалось решить за %1 с.</translation>
    </message>
    <message>
        <source>A Shannon game, and its two terminals</source>
        <translation>Игра Шеннона и два её полюса</translation>
    </message>
    <message>
        <source>A game under way. Edges are numbered from 1.</source>
        <translation>Начатая партия. Рёбра нумеруются с 1.</translation>
    </message>
    <message>
        <source>Empty Shannon game</source>
        <translation>Пустая игра Шеннона</translation>
    </message>
    <message>
        <source>Short wins, whoever starts</source>
        <translation>Всегда выигрывает Соединяющий</translation>
    </message>
    <message>
        <source>Cut wins, whoever starts</source>
        <translation>Всегда выигрывает Режущий</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>Выигрывает начинающий</translation>
    </message>
    <message>
        <source>Let Short start</source>
        <translation>Начнёт Соединяющий</translation>
    </message>
    <message>
        <source>Let Cut start</source>
        <translation>Начнёт Режущий</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Машина</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Classes of Shannon games</source>
        <translation>Классы игр Шеннона</translation>
    </message>
    <message>
        <source>Winning as Short</source>
        <translation>Игра за Соединяющего</translation>
    </message>
    <message>
        <source>Winning as Cut</source>
        <translation>Игра за Режущего</translation>
    </message>
    <message>
        <source>Bridg-it by trees</source>
        <translation>Бридж-ит и деревья</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Строка %1, столбец %2</translation>
    </message>
    <message>
        <source>Stones, from step 1 up</source>
        <translation>Камни, начиная со ступени 1</translation>
    </message>
    <message>
        <source>Cells with coins</source>
        <translation>Клетки с монетами</translation>
    </message>
    <message>
        <source>Staircase Nim, from step 1 up</source>
        <translation>Лестничный ним, начиная со ступени 1</translation>
    </message>
    <message>
        <source>Coins on these cells slide left without jumping</source>
        <translation>Монеты на этих клетках сдвигают влево, не перепрыгивая</translation>
    </message>
    <message>
        <source>Staircase Nim</source>
        <translation>Лестничный ним</translation>
    </message>
    <message>
        <source>First heap</source>
        <translation>Первая куча</translation>
    </message>
    <message>
        <source>Second heap</source>
        <translation>Вторая куча</translation>
    </message>
    <message>
        <source>Take from one heap, or equally from both</source>
        <translation>Брать из одной кучи или поровну из обеих</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>в позицию %1</translation>
    </message>
    <message>
        <source>part %1: %2 → %3</source>
        <translation>слагаемое %1: %2 → %3</translation>
    </message>
    <message>
        <source>That is not a move of this game.</source>
        <translation>В этой игре такого хода нет.</translation>
    </message>
    <message>
        <source>No theorem decides this game.</source>
        <translation>Исход этой игры не следует ни из одной теоремы.</translation>
    </message>
    <message>
        <source>Part %1 has no move, so its value is 0.</source>
        <translation>В слагаемом %1 нет ходов, поэтому его значение равно 0.</translation>
    </message>
    <message>
        <source>The options of part %1 have the values %2.</source>
        <translation>Значения продолжений слагаемого %1: %2.</translation>
    </message>
    <message>
        <source>Part %1 has too many options to list. The least number missing among their values is %2.</source>
        <translation>У слагаемого %1 слишком много продолжений, чтобы их перечислить. Наименьшее число, которого нет среди их значений, равно %2.</translation>
    </message>
    <message>
        <source>This game cannot be part of a sum.</source>
        <translation>Эта игра не может входить в сумму.</translation>
    </message>
    <message>
        <source>This game has no “misere” or “upto” form.</source>
        <translation>У этой игры нет вариантов «misere» и «upto».</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Идеал</translation>
    </message>
    <message>
        <source>Heaps</source>
        <comment>their sizes</comment>
        <translation>Кучи</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>яд</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Добавить ряд</translation>
    </message>
    <message>
        <source>In chomp, the numbers are the rows of a bar. A move bites off a square with all above it and to its right. The poisoned corner cannot be taken.</source>
        <translation>В chomp числа — это длины рядов плитки. За ход откусывают дольку вместе со всеми дольками выше и правее неё. Отравленный угол брать нельзя.</translation>
    </message>
    <message>
        <source>A bar holds at most 10^18 squares in all.</source>
        <translation>В плитке может быть не больше 10^18 долек.</translation>
    </message>
    <message>
        <source>bite row %1, column %2</source>
        <translation>откусить: ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>Bite a square that is still there. The poisoned one cannot be taken.</source>
        <translation>Откусите одну из оставшихся долек. Отравленную брать нельзя.</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>плитка</translation>
    </message>
    <message>
        <source>A bite takes a square with all above it and to its right. The poisoned square cannot be taken, so play ends when only it is left.</source>
        <translation>За ход откусывают дольку вместе со всеми дольками выше и правее неё. Отравленную дольку брать нельзя, поэтому игра кончается, когда остаётся только она.</translation>
    </message>
    <message>
        <source>Only the poisoned square is left, so there is no bite and the value is 0.</source>
        <translation>Осталась только отравленная долька, поэтому ходов нет и значение равно 0.</translation>
    </message>
    <message>
        <source>Each square is labelled with the value of the bar that biting it leaves, found in the same way from the smallest bars up. These values are %1.</source>
        <translation>На каждой дольке написано значение плитки, которая останется, если её откусить; оно найдено так же, начиная с самых маленьких плиток. Эти значения: %1.</translation>
    </message>
    <message>
        <source>Chomp</source>
        <translation>Щёлк</translation>
    </message>
    <message>
        <source>Chomp: bite a bar with these rows, but not its poisoned corner</source>
        <translation>Щёлк: плитка с такими рядами; отравленный угол откусывать нельзя</translation>
    </message>
    <message>
        <source>number: the value that the bite leaves</source>
        <translation>число: значение после такого хода</translation>
    </message>
    <message>
        <source>No row may be longer than the one before it, and the first needs a square for the poison, as in “chomp 4 4 2”.</source>
        <translation>Ряд не может быть длиннее предыдущего, а в первом должна быть отравленная долька, например «chomp 4 4 2».</translation>
    </message>
    <message>
        <source>Lengths of the rows, the poisoned one first</source>
        <translation>Длины рядов, начиная с отравленного</translation>
    </message>
    <message>
        <source>List who wins, not the values</source>
        <translation>Выводить, кто выигрывает, а не значения</translation>
    </message>
    <message>
        <source>Which test case of a contest input to read</source>
        <translation>Какой набор входных данных олимпиадной задачи прочитать</translation>
    </message>
    <message>
        <source>No power of two is a multiple of 3, so no move keeps the remainder modulo 3. Taking 1 or 2 reaches each smaller remainder. Hence sg(n) = n mod 3.</source>
        <translation>Степень двойки не делится на 3, поэтому никакой ход не сохраняет остаток по модулю 3. Взяв 1 или 2, можно получить любой меньший остаток. Значит, sg(n) = n mod 3.</translation>
    </message>
    <message>
        <source>Sibert and Conway proved that Kayles has the same winner under misère play as under normal play, with a list of exceptions. Those have only rows of 1, 4, 5, 9, 12, 17, 20 and 25.</source>
        <translation>Сиберт и Конвей доказали, что в кеглях победитель в мизерной игре тот же, что и в нормальной, за рядом исключений. В исключениях встречаются только ряды длины 1, 4, 5, 9, 12, 17, 20 и 25.</translation>
    </message>
    <message>
        <source>Under normal play the value of a staircase is the xor of its odd steps, which here is %1.</source>
        <translation>В нормальной игре значение лестницы равно xor её нечётных ступеней, здесь это %1.</translation>
    </message>
    <message>
        <source>The gaps to the left of the coins, counted from the rightmost coin, are the steps of a staircase. Only the odd steps count.</source>
        <translation>Промежутки слева от монет, если считать от самой правой монеты, — это ступени лестницы. Важны только нечётные ступени.</translation>
    </message>
    <message>
        <source>No formula for the values is known. A table of all nearer squares gives this one the value %1.</source>
        <translation>Формула для значений неизвестна. По таблице всех более близких полей значение этого поля равно %1.</translation>
    </message>
    <message>
        <source>Under normal play the losing squares are (⌊kφ⌋, ⌊kφ⌋+k) and their mirror images, where φ is the golden ratio. Misère play has six exceptions: (0, 1), (1, 0) and (2, 2) lose in place of (0, 0), (1, 2) and (2, 1).</source>
        <translation>В нормальной игре проигрышны поля (⌊kφ⌋, ⌊kφ⌋+k) и симметричные им, где φ — золотое сечение. В мизерной игре шесть исключений: проигрышны (0, 1), (1, 0) и (2, 2) вместо (0, 0), (1, 2) и (2, 1).</translation>
    </message>
    <message>
        <source>%1 under normal play</source>
        <translation>%1 в нормальной игре</translation>
    </message>
    <message>
        <source>Play can go round a cycle, but the opponent can force it to end.</source>
        <translation>Игра может идти по циклу, но соперник может добиться её окончания.</translation>
    </message>
    <message>
        <source>Working back from the end, a position is won if some move leads to a lost one, and lost if it has moves and all lead to won ones.</source>
        <translation>Идём от конца игры: позиция выигрышная, если какой-то ход ведёт в проигрышную, и проигрышная, если ходы есть и все они ведут в выигрышные.</translation>
    </message>
    <message>
        <source>Play can reach a cycle, so some part has no Sprague-Grundy value.</source>
        <translation>Игра может попасть в цикл, поэтому у одного из слагаемых нет значения Шпрага — Гранди.</translation>
    </message>
    <message>
        <source>This is misère play: whoever cannot move wins.</source>
        <translation>Это мизерная игра: выигрывает тот, кто не может сделать ход.</translation>
    </message>
    <message>
        <source>A move can split part %1, so the values of normal play do not decide this game.</source>
        <translation>Ход может разделить слагаемое %1, поэтому значения нормальной игры исход не определяют.</translation>
    </message>
    <message>
        <source>The winning move is “%1”. Every reply to it has a winning answer.</source>
        <translation>Выигрывает ход «%1». На любой ход соперника найдётся выигрышный ответ.</translation>
    </message>
    <message>
        <source>The winning move is “%1”. The opponent then has no move.</source>
        <translation>Выигрывает ход «%1». После него у соперника нет хода.</translation>
    </message>
    <message>
        <source>No move wins, but “%1” leaves the opponent no win either.</source>
        <translation>Ни один ход не выигрывает, но после хода «%1» выигрыша нет и у соперника.</translation>
    </message>
    <message>
        <source>If the opponent replies “%1”, answer “%2”. The opponent is lost again.</source>
        <translation>Если соперник сыграет «%1», ответьте «%2». Соперник снова в проигрышной позиции.</translation>
    </message>
    <message>
        <source>The move “%1” is refuted by “%2”.</source>
        <translation>Ход «%1» опровергается ходом «%2».</translation>
    </message>
    <message>
        <source>Whoever then plays “%1” has made the last move, and loses.</source>
        <translation>Кто здесь сыграет «%1», тот сделает последний ход и проиграет.</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <translation>Остаётся %1.</translation>
    </message>
    <message>
        <source>Each of the other moves has a winning answer too.</source>
        <translation>На каждый из остальных ходов тоже есть выигрышный ответ.</translation>
    </message>
    <message>
        <source>Some move leaves the opponent lost, whatever the reply.</source>
        <translation>Есть ход, после которого соперник проигрывает при любом ответе.</translation>
    </message>
    <message>
        <source>Every move leaves the opponent a win.</source>
        <translation>После любого хода у соперника есть выигрыш.</translation>
    </message>
    <message>
        <source>Any that remain are draws.</source>
        <translation>Оставшиеся позиции ничейные.</translation>
    </message>
    <message>
        <source>There is only one part, so moving in several at once changes nothing.</source>
        <translation>Слагаемое всего одно, поэтому право ходить сразу в нескольких ничего не меняет.</translation>
    </message>
    <message>
        <source>The rule for misère Nim needs every position of value 0 that has a move to have one to value 1. In part %1, the position %2 has none.</source>
        <translation>Правило мизерного нима применимо, если из каждой позиции со значением 0, кроме тупиков, есть ход в позицию со значением 1. В слагаемом %1 из позиции %2 такого хода нет.</translation>
    </message>
    <message>
        <source>The rule for misère Nim holds only for some games, and part %1 is too large to check.</source>
        <translation>Правило мизерного нима верно лишь для некоторых игр, а слагаемое %1 слишком велико для проверки.</translation>
    </message>
    <message>
        <source>If no value exceeds 1, the player to move loses exactly when their xor is 1. Otherwise that player loses exactly when it is 0.</source>
        <translation>Если ни одно значение не больше 1, ходящий проигрывает тогда и только тогда, когда их xor равен 1. Иначе — когда xor равен 0.</translation>
    </message>
    <message>
        <source>The value under normal play is %1</source>
        <translation>Значение в нормальной игре равно %1</translation>
    </message>
    <message>
        <source>No value exceeds 1, and their xor is %1</source>
        <translation>Ни одно значение не больше 1, а их xor равен %1</translation>
    </message>
    <message>
        <source>Some value exceeds 1, and the xor is %1</source>
        <translation>Есть значение больше 1, а xor равен %1</translation>
    </message>
    <message>
        <source>Take part %1 from the value %2 to %3. Then the rule says that the opponent loses.</source>
        <translation>Измените значение слагаемого %1 с %2 на %3. Тогда по правилу проигрывает соперник.</translation>
    </message>
    <message>
        <source>Under normal play the player to move would lose here.</source>
        <translation>В нормальной игре ходящий здесь проиграл бы.</translation>
    </message>
    <message>
        <source>Under normal play the player to move would win here.</source>
        <translation>В нормальной игре ходящий здесь выиграл бы.</translation>
    </message>
    <message>
        <source>This position is one of the exceptions, so misère play has the other winner.</source>
        <translation>Эта позиция — одно из исключений, поэтому в мизерной игре побеждает другой игрок.</translation>
    </message>
    <message>
        <source>This position is not an exception, so misère play has the same winner.</source>
        <translation>Эта позиция не исключение, поэтому в мизерной игре победитель тот же.</translation>
    </message>
    <message>
        <source>Smith’s theorem extends values to play that can cycle. A position gets the least value m that its options lack, if each option with no value has a move to the value m. Any other position is infinite.</source>
        <translation>Теорема Смита обобщает значения на игры с циклами. Позиция получает наименьшее значение m, которого нет у её продолжений, если из каждого продолжения без значения есть ход к значению m. Значение любой другой позиции бесконечно.</translation>
    </message>
    <message>
        <source>Part %1 can cycle, and its extended value is %2.</source>
        <translation>В слагаемом %1 возможен цикл; обобщённое значение слагаемого равно %2.</translation>
    </message>
    <message>
        <source>Part %1 is infinite. The finite values among its options are {%2}.</source>
        <translation>Значение слагаемого %1 бесконечно. Конечные значения его продолжений: {%2}.</translation>
    </message>
    <message>
        <source>No part is infinite, so the player to move loses if the xor is 0, and wins otherwise.</source>
        <translation>Значения всех слагаемых конечны, поэтому ходящий проигрывает, если xor равен 0, а иначе выигрывает.</translation>
    </message>
    <message>
        <source>One part is infinite. The player to move wins if it has an option whose value is the xor of the other parts. Otherwise the game is a draw.</source>
        <translation>Значение одного слагаемого бесконечно. Ходящий выигрывает, если у этого слагаемого есть продолжение со значением, равным xor остальных. Иначе — ничья.</translation>
    </message>
    <message>
        <source>Two parts or more are infinite. No move makes both finite, so the game is a draw.</source>
        <translation>Значения хотя бы двух слагаемых бесконечны. Одним ходом оба конечными не сделать, поэтому исход — ничья.</translation>
    </message>
    <message>
        <source>The xor of the finite values is %1</source>
        <translation>xor конечных значений равен %1</translation>
    </message>
    <message>
        <source>The xor of these values is %1.</source>
        <translation>xor этих значений равен %1.</translation>
    </message>
    <message>
        <source>The xor of all the finite values is %1.</source>
        <translation>xor всех конечных значений равен %1.</translation>
    </message>
    <message>
        <source>This position has no explanation “%1”. In the order of their numbers, it has: %2.</source>
        <translation>У этой позиции нет разбора «%1». Есть такие, по порядку номеров: %2.</translation>
    </message>
    <message>
        <source>This needs more than the %1 MB that the window gives to one search or table. The command line allows more. Or try fewer tokens or smaller parts.</source>
        <translation>Для этого нужно больше %1 МБ, которые отведены в окне программы на один перебор или таблицу. В командной строке предел выше. Можно также взять меньше фишек или слагаемые поменьше.</translation>
    </message>
    <message>
        <source>Directed and undirected edges are mixed, first at the edge from “%1” to “%2”. Choose one reading with “--as digraph” or “--as shannon”.</source>
        <translation>Ориентированные рёбра смешаны с неориентированными, начиная с ребра из «%1» в «%2». Укажите, как читать граф: «--as digraph» или «--as shannon».</translation>
    </message>
    <message>
        <source>Edges that are drawn backward or both ways were read as their arrows point: %1.</source>
        <translation>Рёбра с обратными или двусторонними стрелками прочитаны по направлению стрелок: %1.</translation>
    </message>
    <message>
        <source>What is invisible, or only the box round a group, was left out (vertices: %1, edges: %2).</source>
        <translation>Невидимые элементы и рамки групп пропущены (вершин: %1, рёбер: %2).</translation>
    </message>
    <message>
        <source>Each row was read as a vertex and the vertices that it leads to.</source>
        <translation>Каждая строка прочитана как вершина и вершины, в которые из неё ведут рёбра.</translation>
    </message>
    <message>
        <source>The other rows are a vertex, a colon and the vertices that it leads to. Write this row like them.</source>
        <translation>В других строках стоят вершина, двоеточие и вершины, в которые из неё ведут рёбра. Запишите эту строку так же.</translation>
    </message>
    <message>
        <source>No row is an edge. If “%1” is meant as one, put a space or “-&gt;” between its ends. If it is one vertex, put it in quotation marks.</source>
        <translation>Ни одна строка не задаёт ребра. Если «%1» — ребро, поставьте между его концами пробел или «-&gt;». Если это одна вершина, возьмите её в кавычки.</translation>
    </message>
    <message>
        <source>This is a contest input whose test cases number %1. Choose one of them, as in “--case 1”.</source>
        <translation>Это входные данные олимпиадной задачи, наборов в них: %1. Выберите один, например «--case 1».</translation>
    </message>
    <message>
        <source>--case is for a count of test cases over that many graphs or rows of heaps, and this input is not one.</source>
        <translation>--case применим, только если за числом наборов данных идёт столько же графов или строк с кучами, а здесь это не так.</translation>
    </message>
    <message>
        <source>Test case %1 of %2 was read.</source>
        <translation>Прочитан набор данных %1 из %2.</translation>
    </message>
    <message>
        <source>A heap is lost exactly when its value is 0.</source>
        <translation>Куча проигрышна тогда и только тогда, когда её значение равно 0.</translation>
    </message>
    <message>
        <source>Under misère play a heap of a subtraction game is lost exactly when its value under normal play is 1.</source>
        <translation>В мизерной игре вычитания куча проигрышна тогда и только тогда, когда её значение в нормальной игре равно 1.</translation>
    </message>
    <message>
        <source>This is a %1 file, which Nimbridge does not read. Save the graph as DOT, GraphML or a list of edges.</source>
        <translation>Это файл в формате %1, который Nimbridge не читает. Сохраните граф как DOT, GraphML или список рёбер.</translation>
    </message>
    <message>
        <source>This seems to be an adjacency matrix, which Nimbridge does not read. Write one edge a row, as in “1 2”, or use “--as heaps” if these are heaps.</source>
        <translation>Похоже, это матрица смежности, а её Nimbridge не читает. Запишите по одному ребру в строке, например «1 2», или укажите «--as heaps», если это кучи.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: the disk is full. Make room, or choose another disk.</source>
        <translation>Не удаётся записать «%1»: на диске нет места. Освободите место или выберите другой диск.</translation>
    </message>
    <message>
        <source>“%1” is the file that the position was read from, and would be lost. Give the output another name.</source>
        <translation>«%1» — это файл, из которого прочитана позиция, и он был бы потерян. Выберите для результата другое имя.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are the same file, so one output would replace the other.</source>
        <translation>«%1» и «%2» — один и тот же файл, поэтому один результат затёр бы другой.</translation>
    </message>
    <message>
        <source>Numbered files of an earlier, longer export are still there, and were not changed: %1.</source>
        <translation>Остались нумерованные файлы прежнего, более длинного экспорта, они не изменены: %1.</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program since it was opened.</source>
        <translation>После открытия файл «%1» был изменён другой программой.</translation>
    </message>
    <message>
        <source>TeX may leave out these characters, for which the file loads no font: %1. Export a PDF and include that.</source>
        <translation>TeX может пропустить эти символы, так как файл не подключает для них шрифт: %1. Экспортируйте PDF и вставьте его.</translation>
    </message>
    <message>
        <source>The figure has letters that pdflatex lacks. Compile it with lualatex, and load a font that has these: %1.</source>
        <translation>В рисунке есть буквы, которых нет в pdflatex. Компилируйте его через lualatex и подключите шрифт, в котором есть: %1.</translation>
    </message>
    <message>
        <source>The encoding is missing because this Qt was built without ICU. Save the file as UTF-8.</source>
        <translation>Эта кодировка недоступна, потому что библиотека Qt собрана без ICU. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>coin, which slides to the left</source>
        <translation>монета: она сдвигается влево</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>последний ход</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>нечётно</translation>
    </message>
    <message>
        <source>even</source>
        <translation>чётно</translation>
    </message>
    <message>
        <source>to win, take these from one heap</source>
        <translation>для выигрыша возьмите их из одной кучи</translation>
    </message>
    <message>
        <source>A move takes stones from one heap. The amounts allowed: %1.</source>
        <translation>За ход берут камни из одной кучи. Сколько можно взять: %1.</translation>
    </message>
    <message>
        <source>Nim and its kin, and the binary columns that win them</source>
        <translation>Ним, похожие игры и двоичная запись</translation>
    </message>
    <message>
        <source>Take 1, 3 or 4</source>
        <translation>Брать 1, 3 или 4</translation>
    </message>
    <message>
        <source>Sprague-Grundy chart</source>
        <translation>График значений</translation>
    </message>
    <message>
        <source>Build the values bar by bar, and guess the pattern</source>
        <translation>Стройте значения столбик за столбиком и угадайте закономерность</translation>
    </message>
    <message>
        <source>Take 2 to 4</source>
        <translation>Брать от 2 до 4</translation>
    </message>
    <message>
        <source>Take a square</source>
        <translation>Брать квадрат</translation>
    </message>
    <message>
        <source>merged by Short</source>
        <translation>стянуто Соединяющим</translation>
    </message>
    <message>
        <source>one half</source>
        <translation>одна половина</translation>
    </message>
    <message>
        <source>the other half</source>
        <translation>другая половина</translation>
    </message>
    <message>
        <source>virtual edge</source>
        <translation>фиктивное ребро</translation>
    </message>
    <message>
        <source>✕ does not fit</source>
        <translation>✕ не помещается</translation>
    </message>
    <message>
        <source>Tree %1 lacks one edge, so it is in two halves. Each half is shaded.</source>
        <translation>Дереву %1 не хватает одного ребра, поэтому оно состоит из двух половин. Обе выделены фоном.</translation>
    </message>
    <message>
        <source>Contract it. The halves meet in the merged vertex, and the other tree only gets shorter. Short has two whole trees again.</source>
        <translation>Стянем его. Половины сойдутся в одной вершине, а в другом дереве лишь станет на ребро меньше. У Соединяющего снова два целых дерева.</translation>
    </message>
    <message>
        <source>Without it, neither set holds a cycle or a path between the terminals. One claim can make at most one, and Cut will break that too.</source>
        <translation>Без него ни в одном из множеств нет ни цикла, ни пути между полюсами. Закрепив ребро, можно создать не более одного такого цикла или пути, и Режущий разорвёт и его.</translation>
    </message>
    <message>
        <source>The lemma</source>
        <translation>Лемма</translation>
    </message>
    <message>
        <source>Cut’s graph</source>
        <translation>Граф Режущего</translation>
    </message>
    <message>
        <source>The lemma: if two trees have the same vertices and one loses an edge, an edge of the other joins its halves.</source>
        <translation>Лемма: если у двух деревьев одни и те же вершины и из одного удалено ребро, то его половины соединяет какое-то ребро другого.</translation>
    </message>
    <message>
        <source>The lemma needs two trees that share no edge and hold both terminals. Short cannot get them here.</source>
        <translation>Для леммы нужны два дерева без общих рёбер, содержащие оба полюса. Здесь Соединяющему их не получить.</translation>
    </message>
    <message>
        <source>Trees A and B have the same vertices, and share no edge.</source>
        <translation>У деревьев A и B одни и те же вершины и нет общих рёбер.</translation>
    </message>
    <message>
        <source>After one claim, Short has trees A and B. They have the same vertices, and share no edge.</source>
        <translation>Закрепив одно ребро, Соединяющий получает деревья A и B. У них одни и те же вершины и нет общих рёбер.</translation>
    </message>
    <message>
        <source>Suppose that Cut deletes edge %1, of tree A.</source>
        <translation>Пусть Режущий удаляет ребро %1 из дерева A.</translation>
    </message>
    <message>
        <source>Tree B is whole, so one of its edges must cross from one half to the other. Edge %1 does, and Short claims it.</source>
        <translation>Дерево B цело, поэтому одно из его рёбер ведёт из одной половины в другую. Таково ребро %1, и Соединяющий закрепляет его.</translation>
    </message>
    <message>
        <source>Cut builds bridges between neighbouring square dots, to join the left to the right. These are all the bridges that Cut could build.</source>
        <translation>Режущий строит мосты между соседними квадратными точками, чтобы соединить левую сторону с правой. Вот все мосты, которые он может построить.</translation>
    </message>
    <message>
        <source>Collapse the left side into one vertex s′, and the right side into t′.</source>
        <translation>Стянем левую сторону в одну вершину s′, а правую — в t′.</translation>
    </message>
    <message>
        <source>Each face of Short’s graph holds one vertex of Cut’s, and each edge crosses one of Cut’s, as edge %1 does. Cut’s graph is the dual of Short’s.</source>
        <translation>В каждой грани графа Соединяющего лежит одна вершина графа Режущего, и каждое ребро первого графа (например, %1) пересекает ровно одно ребро второго. Эти графы двойственны.</translation>
    </message>
    <message>
        <source>So Cut plays a Shannon game too, and wants to join s′ to t′. It is Short’s graph, turned through a right angle.</source>
        <translation>Значит, Режущий тоже играет в игру Шеннона и хочет соединить s′ с t′. Это граф Соединяющего, повёрнутый на прямой угол.</translation>
    </message>
    <message>
        <source>Draw your own network</source>
        <translation>Нарисуйте свой граф</translation>
    </message>
    <message>
        <source>P: mover loses</source>
        <translation>P: ходящий проигрывает</translation>
    </message>
    <message>
        <source>So the whole game is searched instead. Positions that play can reach: %1.</source>
        <translation>Поэтому перебирается вся игра целиком. Достижимых позиций: %1.</translation>
    </message>
    <message>
        <source>The rule for misère play uses the values of normal play, so find those first.</source>
        <translation>Правило мизерной игры использует значения нормальной игры, поэтому сначала найдём их.</translation>
    </message>
    <message>
        <source>Here no move splits a part, and wherever the value is 0 and a move is left, some move makes it 1. Such a game is played like Nim, except that the winner ends on the value 1 instead of 0.</source>
        <translation>Здесь ни один ход не делит слагаемое, и из позиции со значением 0, если ходы остались, есть ход в позицию со значением 1. В такую игру играют как в ним, только победитель в конце оставляет значение 1, а не 0.</translation>
    </message>
    <message>
        <source>So under misère play the player to move loses exactly when the value is 1.</source>
        <translation>Поэтому в мизерной игре ходящий проигрывает тогда и только тогда, когда значение равно 1.</translation>
    </message>
    <message>
        <source>The rows do not fit this header (vertices: %1, edges: %2). Correct it, or read the first row as an edge (“--header no” on the command line).</source>
        <translation>Строки не соответствуют этому заголовку (вершин: %1, рёбер: %2). Исправьте его или прочитайте первую строку как ребро (в командной строке — «--header no»).</translation>
    </message>
    <message>
        <source>An edge has two ends, but this row has %1 fields. If the others are weights, name the columns in a header such as “from,to,weight”. If this is an adjacency list, put a colon after each row’s first name. Quote a name that holds a separator.</source>
        <translation>У ребра два конца, а полей в этой строке: %1. Если остальные — веса, назовите столбцы в заголовке, например «from,to,weight». Если это список смежности, поставьте двоеточие после первого имени в каждой строке. Имя с разделителем заключите в кавычки.</translation>
    </message>
    <message>
        <source>The first edge, “%2” → “%3”, shares no name with the rest. Is line %1 a title? If so, read the first row as a header (“--header yes” on the command line).</source>
        <translation>У первого ребра, «%2» → «%3», нет общих имён с остальными. Строка %1 — название? Тогда прочитайте первую строку как заголовок (в командной строке — «--header yes»).</translation>
    </message>
    <message>
        <source>Each move is made in just one of the games.</source>
        <translation>Каждый ход делается только в одной из игр.</translation>
    </message>
    <message>
        <source>One move may change up to %1 parts.</source>
        <translation>За один ход можно изменить несколько слагаемых, но не более %1.</translation>
    </message>
    <message>
        <source>No move wins here against best play. Play on, and hope for a slip.</source>
        <translation>При правильной игре соперника выигрышного хода здесь нет. Играйте дальше: он может ошибиться.</translation>
    </message>
    <message>
        <source>In Bridg-it, Short joins two neighbouring round dots and Cut two square ones, in turn. No two bridges may cross. Short wins by joining bottom to top, and Cut by joining left to right.</source>
        <translation>В бридж-ите игроки ходят по очереди: Соединяющий связывает две соседние круглые точки, а Режущий — две квадратные. Мосты не могут пересекаться. Соединяющий выигрывает, соединив низ с верхом, а Режущий — левую сторону с правой.</translation>
    </message>
    <message>
        <source>Which claims win?</source>
        <translation>Какие ходы выигрывают?</translation>
    </message>
    <message>
        <source>Can you cut it?</source>
        <translation>Сможете разрезать?</translation>
    </message>
    <message>
        <source>The Wheatstone bridge</source>
        <translation>Мост Уитстона</translation>
    </message>
    <message>
        <source>Write a figure, the steps of an explanation, or a lesson</source>
        <translation>Записать рисунок, шаги разбора или урок</translation>
    </message>
    <message>
        <source>Put the steps, the moves or the lesson on A4 sheets</source>
        <translation>Разместить шаги, ходы или урок на листах A4</translation>
    </message>
    <message>
        <source>How many numbered papers to make, with one key (1)</source>
        <translation>Сколько сделать вариантов с общими ответами (1)</translation>
    </message>
    <message>
        <source>Keep only problems of this level of practice, or harder (1)</source>
        <translation>Оставить только задачи не ниже этого уровня тренировки (1)</translation>
    </message>
    <message>
        <source>The heading of each paper</source>
        <translation>Заголовок каждого варианта</translation>
    </message>
    <message>
        <source>Click the thing that is to be highlighted.</source>
        <translation>Щёлкните по тому, что нужно выделить.</translation>
    </message>
    <message>
        <source>Click an edge to colour it.</source>
        <translation>Щёлкните по ребру, чтобы раскрасить его.</translation>
    </message>
    <message>
        <source>A label can have up to %1 characters.</source>
        <translation>Наибольшая длина надписи в знаках: %1.</translation>
    </message>
    <message>
        <source>The label’s words. Put mathematics between dollar signs.</source>
        <translation>Текст надписи. Формулы ставьте между знаками доллара.</translation>
    </message>
    <message>
        <source>The speaker’s notes</source>
        <translation>Заметки докладчика</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Заметка: %1</translation>
    </message>
    <message>
        <source>Paper %1</source>
        <translation>Вариант %1</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Имя: %1</translation>
    </message>
    <message>
        <source>Click edges to make two trees on the same vertices, with both terminals among them.</source>
        <translation>Щёлкайте по рёбрам, чтобы получить два дерева на одних и тех же вершинах, включая оба полюса.</translation>
    </message>
    <message>
        <source>Edge %1 closes a cycle in tree %2.</source>
        <translation>Ребро %1 замыкает цикл в дереве %2.</translation>
    </message>
    <message>
        <source>Tree %1 does not join the terminals.</source>
        <translation>Дерево %1 не соединяет полюсы.</translation>
    </message>
    <message>
        <source>Tree %1 does not join the ends of edge %2 of tree %3. Both must join the same vertices.</source>
        <translation>Дерево %1 не соединяет концы ребра %2 из дерева %3. Оба должны соединять одни и те же вершины.</translation>
    </message>
    <message>
        <source>These trees win for Short, and the computer plays by them.</source>
        <translation>Эти деревья дают победу Соединяющему, и компьютер играет по ним.</translation>
    </message>
    <message>
        <source>Tree %1 lacks one edge, and Short, moving now, mends it with any of: %2. The computer plays by these trees.</source>
        <translation>Дереву %1 не хватает ребра, и Соединяющий своим ходом чинит его любым из рёбер: %2. Компьютер играет по этим деревьям.</translation>
    </message>
    <message>
        <source>A mark starts with one of: %1.</source>
        <translation>Пометка начинается с одного из слов: %1.</translation>
    </message>
    <message>
        <source>This mark cannot be read. One looks like: arrow vertex &quot;a&quot; to edge 3.</source>
        <translation>Не удалось прочитать пометку. Пример пометки: arrow vertex &quot;a&quot; to edge 3.</translation>
    </message>
    <message>
        <source>Expected a move, such as “2 to 5” for leaving 5 in the second heap, or the number of an edge.</source>
        <translation>Ожидался ход, например «2 to 5» (оставить 5 во второй куче), или номер ребра.</translation>
    </message>
    <message>
        <source>Expected a place as two whole numbers, with commas between places.</source>
        <translation>Ожидались координаты точки — два целых числа; точки разделяются запятыми.</translation>
    </message>
    <message>
        <source>Expected the name of one of the position’s vertices, in double quotes.</source>
        <translation>Ожидалось имя одной из вершин позиции в двойных кавычках.</translation>
    </message>
    <message>
        <source>The position has nothing of this number.</source>
        <translation>В позиции нет ничего с таким номером.</translation>
    </message>
    <message>
        <source>The vertex “%1” has no place.</source>
        <translation>У вершины «%1» нет координат.</translation>
    </message>
    <message>
        <source>The game is too long to keep for a position this large.</source>
        <translation>Партия слишком длинна для такой большой позиции.</translation>
    </message>
    <message>
        <source>The key “%1” cannot go with “view: states”.</source>
        <translation>Ключ «%1» несовместим с «view: states».</translation>
    </message>
    <message>
        <source>The last step of this explanation is number %1.</source>
        <translation>Последний шаг этого разбора имеет номер %1.</translation>
    </message>
    <message>
        <source>%1 is shown as typed: it has a command that is not known, or a brace or script out of place.</source>
        <translation>Формула %1 показана как текст: в ней неизвестная команда либо скобка или индекс не на месте.</translation>
    </message>
    <message>
        <source>The picture “%1” must be in the lesson’s folder, so save the lesson first.</source>
        <translation>Рисунок «%1» должен лежать в папке урока, поэтому сначала сохраните урок.</translation>
    </message>
    <message>
        <source>The picture “%1” is not shown, because it is not in the lesson’s folder.</source>
        <translation>Рисунок «%1» не показан: его нет в папке урока.</translation>
    </message>
    <message>
        <source>“%1” is not shown, because it cannot be read as PNG, JPEG or GIF.</source>
        <translation>Рисунок «%1» не показан: его не удалось прочитать как PNG, JPEG или GIF.</translation>
    </message>
    <message>
        <source>With this many problems on each, the number of papers must be from 1 to %1.</source>
        <translation>При таком числе задач в варианте число вариантов должно быть от 1 до %1.</translation>
    </message>
    <message>
        <source>The families have no problem left that is not on this paper.</source>
        <translation>В семействах не осталось задач, которых нет в этом варианте.</translation>
    </message>
    <message>
        <source>This position has more than %1 winning moves, which is more than a key can list.</source>
        <translation>Выигрышных ходов в этой позиции больше %1: в ответах их не перечислить.</translation>
    </message>
    <message>
        <source>This is not a saved set of papers, or its field “%1” is damaged.</source>
        <translation>Это не сохранённый набор вариантов, или его поле «%1» повреждено.</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>Задача %1: %2</translation>
    </message>
    <message>
        <source>Mark %1 of the document is damaged. %2</source>
        <translation>Пометка %1 в документе повреждена. %2</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Страница %1: %2</translation>
    </message>
    <message>
        <source>Page %1 has %2 steps, of which the first %3 and the last are written.</source>
        <translation>Шагов на странице %1: %2. Записаны первые %3 и последний.</translation>
    </message>
    <message>
        <source>A lesson is written whole. It takes --handout, --hide-answers and --theme, and none of the options for one position.</source>
        <translation>Урок записывается целиком. Для него годятся --handout, --hide-answers и --theme, но не параметры отдельной позиции.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Подсказка: %1</translation>
    </message>
    <message>
        <source>Misère play</source>
        <translation>Мизерная игра</translation>
    </message>
    <message>
        <source>Your two trees prove that Short wins.</source>
        <translation>Ваши два дерева доказывают, что Соединяющий выигрывает.</translation>
    </message>
    <message>
        <source>Your two sets prove that Cut wins.</source>
        <translation>Ваши два множества доказывают, что Режущий выигрывает.</translation>
    </message>
    <message>
        <source>Give Short every edge that you left uncoloured. The terminals must still be apart, and once they are glued together neither set may hold a cycle.</source>
        <translation>Уступите Соединяющему все нераскрашенные рёбра. Полюсы должны остаться несоединёнными, а после их склейки ни в одном множестве не должно быть цикла.</translation>
    </message>
    <message>
        <source>Look ahead: what does each side threaten, and can one move make two threats?</source>
        <translation>Рассчитайте на несколько ходов вперёд: чем грозит каждый игрок и можно ли одним ходом создать две угрозы?</translation>
    </message>
    <message>
        <source>Colour two sets of edges, A and B, that prove who wins.</source>
        <translation>Раскрасьте два множества рёбер, A и B, так, чтобы они доказывали, кто выигрывает.</translation>
    </message>
    <message>
        <source>Give a formula for the value of %1.</source>
        <translation>Запишите формулу для значения позиции %1.</translation>
    </message>
    <message>
        <source>Give a condition that holds exactly when the player to move loses in %1.</source>
        <translation>Запишите условие, которое выполнено тогда и только тогда, когда ходящий проигрывает в позиции %1.</translation>
    </message>
    <message>
        <source>Build such a position on the board, or type one.</source>
        <translation>Постройте такую позицию на доске или введите её запись.</translation>
    </message>
    <message>
        <source>Reduce this game to Nim: type the sizes of the heaps that its parts stand for.</source>
        <translation>Сведите эту игру к ниму: введите размеры куч, которым равны её слагаемые.</translation>
    </message>
    <message>
        <source>Which is the first false step of this argument?</source>
        <translation>Какой шаг этого рассуждения первым содержит ошибку?</translation>
    </message>
    <message>
        <source>The board shows one such pair of sets.</source>
        <translation>На доске показана одна такая пара множеств.</translation>
    </message>
    <message>
        <source>One answer is: %1</source>
        <translation>Один из ответов: %1</translation>
    </message>
    <message>
        <source>It is right in all %1 cases with numbers up to %2. Can you prove it for all?</source>
        <translation>Верно во всех случаях (их %1) с числами до %2. Сможете доказать в общем случае?</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. Your formula gives %2, and the value is %3.</source>
        <translation>Наименьший контрпример: %1. Ваша формула даёт %2, а значение равно %3.</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. The player to move loses there, and your condition is false.</source>
        <translation>Наименьший контрпример: %1. Здесь ходящий проигрывает, а ваше условие ложно.</translation>
    </message>
    <message>
        <source>The smallest counterexample is %1. Your condition is true there, and the player to move does not lose.</source>
        <translation>Наименьший контрпример: %1. Здесь ваше условие истинно, а ходящий не проигрывает.</translation>
    </message>
    <message>
        <source>That is a position of another game. Keep the rules, and change only the numbers or the graph.</source>
        <translation>Это позиция другой игры. Оставьте правила и меняйте только числа или граф.</translation>
    </message>
    <message>
        <source>Your position has the property.</source>
        <translation>Ваша позиция обладает этим свойством.</translation>
    </message>
    <message>
        <source>Your position does not meet every condition. Its value is %1. Winning moves: %2.</source>
        <translation>Ваша позиция отвечает не всем условиям. Её значение равно %1. Выигрышных ходов: %2.</translation>
    </message>
    <message>
        <source>Your position does not meet every condition. %2. Winning moves: %1.</source>
        <translation>Ваша позиция отвечает не всем условиям. %2. Выигрышных ходов: %1.</translation>
    </message>
    <message>
        <source>It plays like Nim with these heaps: %1.</source>
        <translation>Игра равносильна ниму с такими кучами: %1.</translation>
    </message>
    <message>
        <source>That has the right xor. Now give one heap for each part that counts.</source>
        <translation>xor верен. Теперь укажите по одной куче для каждого слагаемого, которое нужно учесть.</translation>
    </message>
    <message>
        <source>Those heaps make another game. Non-empty heaps that are right: %1.</source>
        <translation>Эти кучи дают другую игру. Верных непустых куч: %1.</translation>
    </message>
    <message>
        <source>Step %1 is false. %2</source>
        <translation>Шаг %1 неверен. %2</translation>
    </message>
    <message>
        <source>Step %1 is sound. Look further on.</source>
        <translation>Шаг %1 верен. Ищите дальше.</translation>
    </message>
    <message>
        <source>Something has gone wrong before step %1.</source>
        <translation>Ошибка допущена раньше шага %1.</translation>
    </message>
    <message>
        <source>This exercise needs an unfinished Shannon game.</source>
        <translation>Для этой задачи нужна неоконченная игра Шеннона.</translation>
    </message>
    <message>
        <source>This exercise needs a game of several parts that is solved by their xor.</source>
        <translation>Для этой задачи нужна сумма нескольких игр, исход которой определяется xor их значений.</translation>
    </message>
    <message>
        <source>This exercise needs from two to six steps, and the number of the false one as its answer.</source>
        <translation>Для этой задачи нужны от двух до шести шагов и номер неверного в качестве ответа.</translation>
    </message>
    <message>
        <source>The answer that is given will not do. %1</source>
        <translation>Указанный ответ не подходит. %1</translation>
    </message>
    <message>
        <source>The position on the board already has the property.</source>
        <translation>Позиция на доске уже обладает этим свойством.</translation>
    </message>
    <message>
        <source>A mixed review</source>
        <translation>Задачи на повторение</translation>
    </message>
    <message>
        <source>No theorem is used here.</source>
        <translation>Теоремы здесь не используются.</translation>
    </message>
    <message>
        <source>The board now shows two forests that hold as many edges as any two can. How many more edges between the terminals could they take, if edges may pass from one to the other?</source>
        <translation>Теперь на доске два леса с наибольшим возможным общим числом рёбер. Сколько ещё рёбер между полюсами в них поместится, если рёбра можно перекладывать из одного в другой?</translation>
    </message>
    <message>
        <source>List the positions near the end, mark each as won or lost, and work back.</source>
        <translation>Выпишите позиции, близкие к концу игры, пометьте каждую как выигрышную или проигрышную и продолжайте анализ с конца.</translation>
    </message>
    <message>
        <source>The file to write: .svg .pdf .png .gif .dot .tikz .tex .html or .nimbridge</source>
        <translation>Выходной файл: .svg .pdf .png .gif .dot .tikz .tex .html или .nimbridge</translation>
    </message>
    <message>
        <source>This board stands still here. Play it on paper, or in Nimbridge.</source>
        <translation>Здесь на доске играть нельзя. Сыграйте на бумаге или в Nimbridge.</translation>
    </message>
    <message>
        <source>Work this one out on paper, and then compare.</source>
        <translation>Решите это на бумаге, а затем сверьтесь с ответом.</translation>
    </message>
    <message>
        <source>Type the position that your move leaves.</source>
        <translation>Введите позицию, которая останется после вашего хода.</translation>
    </message>
    <message>
        <source>The reply: %1.</source>
        <translation>Ответный ход: %1.</translation>
    </message>
    <message>
        <source>No winning move leaves that. Change only the numbers that your move changes.</source>
        <translation>Ни один выигрышный ход не оставляет такой позиции. Меняйте только те числа, которые меняет ваш ход.</translation>
    </message>
    <message>
        <source>The player to move</source>
        <translation>Ходящий</translation>
    </message>
    <message>
        <source>The other player</source>
        <translation>Его соперник</translation>
    </message>
    <message>
        <source>Neither: it is a draw</source>
        <translation>Никто: ничья</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation>Выберите ход</translation>
    </message>
    <message>
        <source>Choose a move, or tap the board</source>
        <translation>Выберите ход или нажмите на доску</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Ещё подсказка</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Верно</translation>
    </message>
    <message>
        <source>✗ Not right</source>
        <translation>✗ Неверно</translation>
    </message>
    <message>
        <source>Type one whole number, 0 or more.</source>
        <translation>Введите одно целое число, не меньшее 0.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ Скопировано</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Светлая или тёмная тема</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language, as in the attribute lang of HTML.</extracomment>
        <translation>ru</translation>
    </message>
    <message>
        <source>A move takes from %1 to %2. Set the remainders modulo %3 round a circle: a move reaches just those that are at least %1 away. So in blocks of %1, a heap reaches every earlier block and never its own. By induction its value is the number of its block: sg(n) = ⌊(n mod %3) / %1⌋.</source>
        <translation>За ход берут от %1 до %2. Расставим остатки по модулю %3 по кругу: ход ведёт ровно в те, что отстоят хотя бы на %1. Разобьём их на блоки по %1: из кучки достижим каждый предыдущий блок, но не её собственный. По индукции её значение равно номеру блока: sg(n) = ⌊(n mod %3) / %1⌋.</translation>
    </message>
    <message>
        <source>Expected the size of at least one heap, as in “nim 3 4 5” or “take(1..3) 21”. For a chart, put a letter there: “take(1..3) n”.</source>
        <translation>Ожидался размер хотя бы одной кучки, как в «nim 3 4 5» или «take(1..3) 21». Для графика поставьте там букву: «take(1..3) n».</translation>
    </message>
    <message>
        <source>The number of heaps is %1, which is not what was asked.</source>
        <translation>Число кучек равно %1, а требовалось другое.</translation>
    </message>
    <message>
        <source>The number of different sizes is %1, which is not what was asked.</source>
        <translation>Число различных размеров равно %1, а требовалось другое.</translation>
    </message>
    <message>
        <source>The total is %1, which is not what was asked.</source>
        <translation>Сумма равна %1, а требовалось другое.</translation>
    </message>
    <message>
        <source>The smallest number is %1, which is not what was asked.</source>
        <translation>Наименьшее число равно %1, а требовалось другое.</translation>
    </message>
    <message>
        <source>The largest number is %1, which is not what was asked.</source>
        <translation>Наибольшее число равно %1, а требовалось другое.</translation>
    </message>
    <message>
        <source>The number of vertices is %1, which is not what was asked.</source>
        <translation>Число вершин равно %1, а требовалось другое.</translation>
    </message>
    <message>
        <source>The number of edges is %1, which is not what was asked.</source>
        <translation>Число рёбер равно %1, а требовалось другое.</translation>
    </message>
    <message>
        <source>Suppose that the mover bites only the far corner. Either that wins, or the opponent has a winning reply.</source>
        <translation>Пусть ходящий откусит только дальний угол. Либо этот ход выигрывает, либо у соперника есть выигрышный ответ.</translation>
    </message>
    <message>
        <source>Say that the reply is this bite. Like every bite of a rectangle, it would have taken the far corner too.</source>
        <translation>Допустим, ответ — вот этот укус. Как и любой укус прямоугольника, он забрал бы и дальний угол.</translation>
    </message>
    <message>
        <source>So the mover could have made that bite at once, and left the same bar. Either way the mover wins. This is strategy stealing: it names no move, so a search must find one.</source>
        <translation>Значит, ходящий мог сразу сделать этот укус и оставить ту же плитку. В обоих случаях он выигрывает. Это кража стратегии: хода она не называет, его должен найти перебор.</translation>
    </message>
    <message>
        <source>The search finds that biting row %1, column %2 leaves the value 0.</source>
        <translation>Перебор находит, что укус в строке %1, столбце %2 оставляет значение 0.</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>центр</translation>
    </message>
    <message>
        <source>− row</source>
        <translation>− строка</translation>
    </message>
    <message>
        <source>+ row</source>
        <translation>+ строка</translation>
    </message>
    <message>
        <source>− column</source>
        <translation>− столбец</translation>
    </message>
    <message>
        <source>+ column</source>
        <translation>+ столбец</translation>
    </message>
    <message>
        <source>Click a cell to fill it or to free it.</source>
        <translation>Щёлкните по клетке, чтобы занять или освободить её.</translation>
    </message>
    <message>
        <source>In cram, a move lays a domino on two free cells, upright or flat. The numbers are the rows and columns; in braces, a dot is a free cell.</source>
        <translation>В cram за ход кладут домино на две свободные клетки, вертикально или горизонтально. Числа — это строки и столбцы; в фигурных скобках точка означает свободную клетку.</translation>
    </message>
    <message>
        <source>Lay a domino on two free cells, upright or flat.</source>
        <translation>Положите домино на две свободные клетки, вертикально или горизонтально.</translation>
    </message>
    <message>
        <source>Give the rows and the columns, each at least 1, or the cells in braces, as in “3 4” or “{..#|...}”.</source>
        <translation>Укажите число строк и столбцов, не меньше 1, или клетки в фигурных скобках, например «3 4» или «{..#|...}».</translation>
    </message>
    <message>
        <source>“%1” is no cell. Write . for a free cell, # for a filled one, and | between rows.</source>
        <translation>«%1» — не клетка. Свободная клетка обозначается точкой, занятая — знаком #, а строки разделяет |.</translation>
    </message>
    <message>
        <source>All rows must be equally long. The first has cells: %1. This one has: %2.</source>
        <translation>Все строки должны быть одной длины. В первой клеток: %1, а в этой: %2.</translation>
    </message>
    <message>
        <source>A board has at most %1 cells.</source>
        <translation>Клеток на доске не больше %1.</translation>
    </message>
    <message>
        <source>A region with more cells than %1 is too large to search.</source>
        <translation>Область, в которой клеток больше %1, слишком велика для перебора.</translation>
    </message>
    <message>
        <source>cover %1 and %2</source>
        <translation>накрыть %1 и %2</translation>
    </message>
    <message>
        <source>A domino covers two free cells that share a side.</source>
        <translation>Домино накрывает две свободные клетки с общей стороной.</translation>
    </message>
    <message>
        <source>board</source>
        <translation>доска</translation>
    </message>
    <message>
        <source>region of %1</source>
        <translation>область клетки %1</translation>
    </message>
    <message>
        <source>No domino fits across two regions, so each is a game of its own, and their values add by xor.</source>
        <translation>Домино не может лежать в двух областях сразу, поэтому каждая — отдельная игра, и их значения складываются через xor.</translation>
    </message>
    <message>
        <source>A search of the region of cell %1 gives it the value %2.</source>
        <translation>Перебор в области клетки %1 даёт ей значение %2.</translation>
    </message>
    <message>
        <source>The dominoes that fit in the region of cell %1 leave the values %2.</source>
        <translation>Домино, которые помещаются в область клетки %1, оставляют значения %2.</translation>
    </message>
    <message>
        <source>A half turn about the centre takes the free cells to free cells, and no domino overlaps its own image.</source>
        <translation>Поворот на пол-оборота вокруг центра переводит свободные клетки в свободные, и ни одно домино не задевает свой образ.</translation>
    </message>
    <message>
        <source>Cover %1 and %2. A half turn about the centre then takes the free cells to free cells, and no domino overlaps its own image.</source>
        <translation>Накроем %1 и %2. Тогда поворот на пол-оборота вокруг центра переводит свободные клетки в свободные, и ни одно домино не задевает свой образ.</translation>
    </message>
    <message>
        <source>Every move can be mirrored</source>
        <translation>На любой ход есть зеркальный ответ</translation>
    </message>
    <message>
        <source>One move makes the board symmetric</source>
        <translation>Один ход делает доску симметричной</translation>
    </message>
    <message>
        <source>On a board that a half turn leaves as it is, with no domino across the centre, the second player wins by answering each domino with its image.</source>
        <translation>Если доска не меняется при повороте на пол-оборота и через центр домино положить нельзя, второй игрок выигрывает, отвечая на каждое домино его образом.</translation>
    </message>
    <message>
        <source>The board is too large to search, so other moves on it may win too.</source>
        <translation>Доска слишком велика для перебора, поэтому выигрывать могут и другие ходы на ней.</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>Крэм</translation>
    </message>
    <message>
        <source>Cram: lay dominoes on 3 rows of 4</source>
        <translation>Крэм: класть домино на 3 строки по 4 клетки</translation>
    </message>
    <message>
        <source>The same on the free cells of these rows</source>
        <translation>То же на свободных клетках этих строк</translation>
    </message>
    <message>
        <source>taking from here on wins</source>
        <translation>взять отсюда до конца — выигрышный ход</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>можно взять</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>The most to take</source>
        <translation>Наибольшее взятие</translation>
    </message>
    <message>
        <source>Stones: %1.  Take at most %2.</source>
        <translation>Камней: %1.  Можно взять до %2.</translation>
    </message>
    <message>
        <source>Take how many?</source>
        <translation>Сколько взять?</translation>
    </message>
    <message>
        <source>In fibnim, the numbers are the stones and the most that may be taken. After a take of k, the most is 2k.</source>
        <translation>В fibnim числа задают количество камней и наибольшее число, которое можно взять. После взятия k камней можно взять не больше 2k.</translation>
    </message>
    <message>
        <source>Take at least one stone, and at most twice as many as the last move took.</source>
        <translation>Возьмите хотя бы один камень, но не больше чем вдвое против предыдущего хода.</translation>
    </message>
    <message>
        <source>Give the stones, and then the most that may be taken, as in “fibnim 34 18”.</source>
        <translation>Укажите число камней, а затем, сколько можно взять, например «fibnim 34 18».</translation>
    </message>
    <message>
        <source>take %1, leave %2</source>
        <translation>взять %1, оставить %2</translation>
    </message>
    <message>
        <source>Take from 1 to %1.</source>
        <translation>Можно взять от 1 до %1.</translation>
    </message>
    <message>
        <source>The largest Fibonacci number that fits in %1 is %2. Set that many stones aside as a group.</source>
        <translation>Наибольшее число Фибоначчи, не превосходящее %1, равно %2. Отложим столько камней в группу.</translation>
    </message>
    <message>
        <source>So %1 = %2. This is its Zeckendorf sum: no two of its terms are neighbours among the Fibonacci numbers, so each is less than half the one before.</source>
        <translation>Итак, %1 = %2. Это разложение Цекендорфа: в нём нет соседних чисел Фибоначчи, поэтому каждое слагаемое меньше половины предыдущего.</translation>
    </message>
    <message>
        <source>The mover loses exactly when the smallest group of the Zeckendorf sum is more than may be taken.</source>
        <translation>Ходящий проигрывает ровно тогда, когда наименьшая группа в разложении Цекендорфа больше, чем можно взять.</translation>
    </message>
    <message>
        <source>The smallest group is %1, and up to %2 may be taken</source>
        <translation>Наименьшая группа — %1, а взять можно до %2</translation>
    </message>
    <message>
        <source>The smallest group is %1, and only %2 may be taken</source>
        <translation>Наименьшая группа — %1, а взять можно лишь %2</translation>
    </message>
    <message>
        <source>Take the smallest group, %1. The opponent may then take at most %2, which is less than the next group, %3.</source>
        <translation>Возьмём наименьшую группу, %1. Тогда соперник сможет взять не больше %2, а это меньше следующей группы, %3.</translation>
    </message>
    <message>
        <source>There is one group, and all %1 may be taken.</source>
        <translation>Группа одна, и можно взять её целиком: %1.</translation>
    </message>
    <message>
        <source>Any take breaks the smallest group, and what is left of it has a smallest group of at most twice the take. For example, taking %1 leaves a group of %2, which the opponent may take.</source>
        <translation>Любой ход разбивает наименьшую группу, и в остатке наименьшая группа не больше удвоенного взятого. Например, если взять %1, останется группа из %2, и соперник сможет её забрать.</translation>
    </message>
    <message>
        <source>No formula for the values is known. A table of all smaller heaps gives this one the value %1.</source>
        <translation>Формула для значений неизвестна. По таблице всех меньших куч значение этой равно %1.</translation>
    </message>
    <message>
        <source>Write the number of stones as a sum of Fibonacci numbers, always taking the largest that fits.</source>
        <translation>Запишите число камней как сумму чисел Фибоначчи, всякий раз беря наибольшее подходящее.</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>Ним Фибоначчи</translation>
    </message>
    <message>
        <source>The most that the first move may take</source>
        <translation>Наибольшее взятие первым ходом</translation>
    </message>
    <message>
        <source>Fibonacci Nim: 34 stones, of which up to 18 may be taken</source>
        <translation>Ним Фибоначчи: 34 камня, из которых можно взять до 18</translation>
    </message>
    <message>
        <source>Stones, and the most to take: %3</source>
        <translation>Камни и наибольшее взятие: %3</translation>
    </message>
    <message>
        <source>bold number: what the edge counts</source>
        <translation>жирное число: вклад ребра</translation>
    </message>
    <message>
        <source>In hackenbush, a move cuts one edge. Whatever no longer reaches the ground falls away.</source>
        <translation>В hackenbush за ход перерезают одно ребро. Всё, что больше не связано с землёй, падает.</translation>
    </message>
    <message>
        <source>Cut one edge. Whatever no longer reaches the ground falls away.</source>
        <translation>Перережьте одно ребро. Всё, что больше не связано с землёй, падает.</translation>
    </message>
    <message>
        <source>One vertex must be named ground, as in “hackenbush{ground--a--b; a--c}”.</source>
        <translation>Одна из вершин должна называться ground, например «hackenbush{ground--a--b; a--c}».</translation>
    </message>
    <message>
        <source>Edge %1 has the colour “%2”. An edge is blue, red or green.</source>
        <translation>У ребра %1 цвет «%2». Ребро бывает синим (blue), красным (red) или зелёным (green).</translation>
    </message>
    <message>
        <source>Give a picture in braces, or stalks of the letters B, R and G, as in “hackenbush BRRB GG”.</source>
        <translation>Задайте рисунок в фигурных скобках или стебли из букв B, R и G, например «hackenbush BRRB GG».</translation>
    </message>
    <message>
        <source>Edges that do not reach the ground have fallen: %1.</source>
        <translation>Рёбра, не связанные с землёй, упали: %1.</translation>
    </message>
    <message>
        <source>cut edge %1</source>
        <translation>перерезать ребро %1</translation>
    </message>
    <message>
        <source>Cut one edge that still stands.</source>
        <translation>Перережьте одно из оставшихся рёбер.</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>рисунок</translation>
    </message>
    <message>
        <source>The edges %1 make a cycle. The ground counts as one vertex.</source>
        <translation>Рёбра %1 образуют цикл. Земля считается одной вершиной.</translation>
    </message>
    <message>
        <source>By the fusion principle, pulling a cycle together into one vertex keeps the value. Its edges stay, as loops.</source>
        <translation>По принципу слияния цикл можно стянуть в одну вершину, и значение не изменится. Его рёбра остаются в виде петель.</translation>
    </message>
    <message>
        <source>Nothing rests on a loop, so cutting it takes only that edge.</source>
        <translation>На петле ничего не держится, поэтому, перерезав её, убирают одно лишь это ребро.</translation>
    </message>
    <message>
        <source>So each loop is a stalk of one edge.</source>
        <translation>Значит, каждая петля — это стебель из одного ребра.</translation>
    </message>
    <message>
        <source>Stalks of the lengths %1 meet at one vertex. Each plays like a Nim heap.</source>
        <translation>В одной вершине сходятся стебли с длинами %1. Каждый играет как куча Нима.</translation>
    </message>
    <message>
        <source>By the colon principle, one stalk of their xor can stand in their place: %1 = %2.</source>
        <translation>По принципу двоеточия их можно заменить одним стеблем, длина которого равна их xor: %1 = %2.</translation>
    </message>
    <message>
        <source>Only stalks on the ground are left, and they are Nim heaps. The picture’s value is %1 = %2.</source>
        <translation>Остались только стебли на земле, а это кучи Нима. Значение рисунка: %1 = %2.</translation>
    </message>
    <message>
        <source>One stalk is left, which is a Nim heap. The picture’s value is %1.</source>
        <translation>Остался один стебель, а это куча Нима. Значение рисунка равно %1.</translation>
    </message>
    <message>
        <source>Each edge on a cycle counts 1, and any other edge counts 1 more than the xor of what it carries.</source>
        <translation>Каждое ребро на цикле даёт 1, а любое другое — на 1 больше, чем xor всего, что на нём держится.</translation>
    </message>
    <message>
        <source>Green Hackenbush</source>
        <translation>Зелёный Хакенбуш</translation>
    </message>
    <message>
        <source>Hackenbush</source>
        <translation>Хакенбуш</translation>
    </message>
    <message>
        <source>Edges, from the vertex named ground</source>
        <translation>Рёбра, начиная с вершины ground</translation>
    </message>
    <message>
        <source>Hackenbush: cut an edge, and what it held falls</source>
        <translation>Хакенбуш: перерезать ребро, и всё, что на нём держалось, падает</translation>
    </message>
    <message>
        <source>Nothing is left</source>
        <translation>Ничего не осталось</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Добавить часть</translation>
    </message>
    <message>
        <source>Change the rule…</source>
        <translation>Изменить правило…</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>ходов нет</translation>
    </message>
    <message>
        <source>number: the option’s value</source>
        <translation>число: значение варианта</translation>
    </message>
    <message>
        <source>Move to which numbers?</source>
        <translation>В какие числа перейти?</translation>
    </message>
    <message>
        <source>In game, the braces list the kinds of move. Each gives what a part becomes, and a result with a negative number is no move.</source>
        <translation>В game в фигурных скобках перечислены виды ходов. Каждый задаёт, во что превращается часть; результат с отрицательным числом ходом не считается.</translation>
    </message>
    <message>
        <source>A move turns one part (%1) into any result that the rule allows.</source>
        <translation>Ход превращает одну часть (%1) в любой результат, который допускает правило.</translation>
    </message>
    <message>
        <source>Name the numbers of a part in brackets, as in “game(a, b){ (a-1, b); (a, b-1) } 3 4”.</source>
        <translation>Назовите числа части в скобках, например «game(a, b){ (a-1, b); (a, b-1) } 3 4».</translation>
    </message>
    <message>
        <source>A part has at most %1 numbers.</source>
        <translation>Чисел в одной части не больше %1.</translation>
    </message>
    <message>
        <source>A name is expected here: Latin letters and digits, with a letter first.</source>
        <translation>Здесь нужно имя: латинские буквы и цифры, первой идёт буква.</translation>
    </message>
    <message>
        <source>The name “%1” is already in use. Choose another.</source>
        <translation>Имя «%1» уже занято. Выберите другое.</translation>
    </message>
    <message>
        <source>A move starts with its result in brackets, as in “(n-k) for k in 1..3”.</source>
        <translation>Ход начинается с результата в скобках, например «(n-k) for k in 1..3».</translation>
    </message>
    <message>
        <source>A result needs one number for each of (%1). This one has: %2.</source>
        <translation>В результате нужно по одному числу для каждого из (%1). Здесь чисел: %2.</translation>
    </message>
    <message>
        <source>A loop is written as in “for k in 1..n”.</source>
        <translation>Цикл записывается так: «for k in 1..n».</translation>
    </message>
    <message>
        <source>“%1” does not belong here. A move goes on with “for” or “if”, and ends with a semicolon or a new line.</source>
        <translation>«%1» здесь лишнее. Ход продолжается словом «for» или «if» и заканчивается точкой с запятой или новой строкой.</translation>
    </message>
    <message>
        <source>Give the position after the braces: a number for each of (%1).</source>
        <translation>После фигурных скобок укажите позицию: по числу для каждого из (%1).</translation>
    </message>
    <message>
        <source>A move from (%1) gives %2, which is more than 10^18.</source>
        <translation>Ход из (%1) даёт %2, а это больше 10^18.</translation>
    </message>
    <message>
        <source>The rule has no move from %1 to %2.</source>
        <translation>По правилу нет хода из %1 в %2.</translation>
    </message>
    <message>
        <source>The rule allows no move from %1.</source>
        <translation>Из %1 по правилу нет ни одного хода.</translation>
    </message>
    <message>
        <source>Games given by a rule</source>
        <translation>Игры, заданные правилом</translation>
    </message>
    <message>
        <source>Name the numbers of a position. Write each kind of move on a line: what the numbers become, then any “for k in 1..n” and “if n &gt; 2”. Join results with + to split a part, and write () for nothing left. A result with a negative number is no move. After the braces, give the numbers to start from.</source>
        <translation>Назовите числа позиции. Каждый вид хода пишите в своей строке: во что превращаются числа, а затем, если нужно, «for k in 1..n» и «if n &gt; 2». Чтобы разделить часть, соедините результаты знаком +; если ничего не остаётся, пишите (). Результат с отрицательным числом ходом не считается. После фигурных скобок укажите начальные числа.</translation>
    </message>
    <message>
        <source>Empty one box, divide the other</source>
        <translation>Опустошить одну коробку и разделить другую</translation>
    </message>
    <message>
        <source>Take one stone, or half of an even heap</source>
        <translation>Взять один камень или половину чётной кучи</translation>
    </message>
    <message>
        <source>Cut a sheet in two</source>
        <translation>Разрезать лист на два</translation>
    </message>
    <message>
        <source>Turning Corners</source>
        <translation>Переворачивание углов</translation>
    </message>
    <message>
        <source>Your own rule: each kind of move, and then the numbers</source>
        <translation>Своё правило: виды ходов, а затем числа</translation>
    </message>
    <message>
        <source>Own rule</source>
        <translation>Своё правило</translation>
    </message>
    <message>
        <source>The numbers %3</source>
        <translation>Числа %3</translation>
    </message>
    <message>
        <source>Type the heads…</source>
        <translation>Ввести орлов…</translation>
    </message>
    <message>
        <source>Type the coins to turn…</source>
        <translation>Ввести монеты для хода…</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>орёл</translation>
    </message>
    <message>
        <source>H</source>
        <translation>О</translation>
    </message>
    <message>
        <source>T</source>
        <translation>Р</translation>
    </message>
    <message>
        <source>turning these wins</source>
        <translation>перевернуть эти — выигрышный ход</translation>
    </message>
    <message>
        <source>above a head: its Nim heap</source>
        <translation>над орлом: его куча Нима</translation>
    </message>
    <message>
        <source>Turn from which cell to which?</source>
        <translation>С какой клетки по какую перевернуть?</translation>
    </message>
    <message>
        <source>Turn which cells?</source>
        <translation>Какие клетки перевернуть?</translation>
    </message>
    <message>
        <source>Cells that show heads</source>
        <translation>Клетки с орлами</translation>
    </message>
    <message>
        <source>In turtles(k), the numbers are the coins that show heads. A move turns over 1 to k coins, the rightmost of them from heads to tails.</source>
        <translation>В turtles(k) числа — это монеты, лежащие орлом вверх. За ход переворачивают от 1 до k монет, причём самую правую из них — с орла на решку.</translation>
    </message>
    <message>
        <source>In ruler, the numbers are the coins that show heads. A move turns over a run of neighbours, the rightmost of them from heads to tails.</source>
        <translation>В ruler числа — это монеты, лежащие орлом вверх. За ход переворачивают несколько монет подряд, причём самую правую из них — с орла на решку.</translation>
    </message>
    <message>
        <source>Turn over from 1 to %1 of the coins. The rightmost of them must go from heads to tails.</source>
        <translation>Переверните монеты: от 1 до %1. Самая правая из них должна перейти с орла на решку.</translation>
    </message>
    <message>
        <source>Turn over any run of neighbouring coins. The rightmost of them must go from heads to tails.</source>
        <translation>Переверните сколько угодно монет подряд. Самая правая из них должна перейти с орла на решку.</translation>
    </message>
    <message>
        <source>A move must turn at least one coin, as in “turtles(2) 2 5 7”.</source>
        <translation>За ход нужно переворачивать хотя бы одну монету, например «turtles(2) 2 5 7».</translation>
    </message>
    <message>
        <source>Cells are numbered from 1, and each head has a cell of its own.</source>
        <translation>Клетки нумеруются с 1, и у каждого орла своя клетка.</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>перевернуть %1</translation>
    </message>
    <message>
        <source>turn %1 to %2</source>
        <translation>перевернуть с %1 по %2</translation>
    </message>
    <message>
        <source>A move that turns every coin from %1 to %2 is needed, and it leaves too many heads to write out.</source>
        <translation>Нужен ход, переворачивающий все монеты с %1 по %2, но после него орлов слишком много, чтобы их выписать.</translation>
    </message>
    <message>
        <source>With up to %1 coins in a move, the values come from a table, which reaches only cell %2.</source>
        <translation>Когда за ход переворачивают до %1 монет, значения берутся из таблицы, а она доходит лишь до клетки %2.</translation>
    </message>
    <message>
        <source>head %1</source>
        <translation>орёл %1</translation>
    </message>
    <message>
        <source>Each head is a game of its own. Turning a coin adds a head on its cell, and two heads on one cell cancel like equal Nim heaps. So the row’s value is the xor of its heads’ values.</source>
        <translation>Каждый орёл — отдельная игра. Перевернуть монету — значит добавить орла в её клетку, а два орла в одной клетке сокращаются, как равные кучи Нима. Поэтому значение ряда равно xor значений его орлов.</translation>
    </message>
    <message>
        <source>A lone head can only be turned over, so its value is 1.</source>
        <translation>Одинокого орла можно только перевернуть, поэтому его значение равно 1.</translation>
    </message>
    <message>
        <source>A lone head on cell n can vanish or move to any cell on its left, just as a Nim heap of n can shrink. Its value is n.</source>
        <translation>Одинокий орёл в клетке n может исчезнуть или перейти в любую клетку левее, как уменьшается куча Нима из n камней. Его значение равно n.</translation>
    </message>
    <message>
        <source>A lone head on cell n has as its value whichever of 2(n−1) and 2(n−1)+1 has an odd number of ones in binary: 1, 2, 4, 7, 8, 11, …</source>
        <translation>Значение одинокого орла в клетке n — то из чисел 2(n−1) и 2(n−1)+1, в двоичной записи которого нечётное число единиц: 1, 2, 4, 7, 8, 11, …</translation>
    </message>
    <message>
        <source>A lone head has the least value that is not the xor of up to %1 of the values on its left.</source>
        <translation>Значение одинокого орла — наименьшее число, которое не равно xor никаких значений левее, взятых в количестве до %1.</translation>
    </message>
    <message>
        <source>A lone head on cell n has as its value the largest power of two that divides n: 1, 2, 1, 4, 1, 2, 1, 8, …</source>
        <translation>Значение одинокого орла в клетке n — наибольшая степень двойки, на которую делится n: 1, 2, 1, 4, 1, 2, 1, 8, …</translation>
    </message>
    <message>
        <source>The head on cell %1 plays like a Nim heap of %2.</source>
        <translation>Орёл в клетке %1 играет как куча Нима размера %2.</translation>
    </message>
    <message>
        <source>Treat each head as a Nim heap of its own, and take the xor.</source>
        <translation>Считайте каждого орла отдельной кучей Нима и найдите xor.</translation>
    </message>
    <message>
        <source>Turning coins</source>
        <translation>Переворачивание монет</translation>
    </message>
    <message>
        <source>Turning Turtles</source>
        <translation>Переворачивание черепах</translation>
    </message>
    <message>
        <source>Coins in one move, at most</source>
        <translation>Монет за ход, не больше</translation>
    </message>
    <message>
        <source>Ruler: turn a run of coins</source>
        <translation>Линейка: перевернуть монеты подряд</translation>
    </message>
    <message>
        <source>Turn up to three coins, the rightmost from heads to tails</source>
        <translation>Перевернуть до трёх монет, самую правую — с орла на решку</translation>
    </message>
    <message>
        <source>The same with any run of neighbours</source>
        <translation>То же с любым числом монет подряд</translation>
    </message>
    <message>
        <source>The head on cell %2</source>
        <translation>Орёл в клетке %2</translation>
    </message>
    <message>
        <source>This rule both splits a part and lets play go round in a circle, so it cannot be solved. The circle is %1.</source>
        <translation>Это правило и делит часть, и позволяет ходить по кругу, поэтому решить игру нельзя. Цикл: %1.</translation>
    </message>
    <message>
        <source>Play seems to grow without end: %1. %2</source>
        <translation>Похоже, числа растут без конца: %1. %2</translation>
    </message>
    <message>
        <source>Say which of two games is the greater</source>
        <translation>Сказать, какая из двух игр больше</translation>
    </message>
    <message>
        <source>Give every winning move, if there is one.</source>
        <translation>Укажите все выигрышные ходы, если они есть.</translation>
    </message>
    <message>
        <source>Left: upright</source>
        <translation>Левый: вертикально</translation>
    </message>
    <message>
        <source>Right: flat</source>
        <translation>Правый: горизонтально</translation>
    </message>
    <message>
        <source>on a domino’s place: the value that it leaves</source>
        <translation>на месте домино: значение, которое оно оставляет</translation>
    </message>
    <message>
        <source>In domineering, Left lays an upright domino on two free cells, and Right a flat one. The numbers are the rows and columns; in braces, a dot is a free cell.</source>
        <translation>В domineering Левый кладёт домино на две свободные клетки вертикально, а Правый — горизонтально. Числа — это строки и столбцы; в фигурных скобках точка означает свободную клетку.</translation>
    </message>
    <message>
        <source>Left lays upright dominoes, and Right flat ones.</source>
        <translation>Левый кладёт домино вертикально, а Правый — горизонтально.</translation>
    </message>
    <message>
        <source>No domino fits across two regions, so each is a game of its own.</source>
        <translation>Домино не может лежать в двух областях сразу, поэтому каждая — отдельная игра.</translation>
    </message>
    <message>
        <source>Search gives the region of cell %1 the value %2.</source>
        <translation>Перебор даёт области клетки %1 значение %2.</translation>
    </message>
    <message>
        <source>Domineering</source>
        <translation>Доминирование</translation>
    </message>
    <message>
        <source>Domineering: Left lays upright dominoes, and Right flat ones</source>
        <translation>Доминирование: Левый кладёт домино вертикально, а Правый — горизонтально</translation>
    </message>
    <message>
        <source>%1 is itself a Fibonacci number, so its Zeckendorf sum has one group.</source>
        <translation>%1 само является числом Фибоначчи, поэтому в его разложении Цекендорфа одна группа.</translation>
    </message>
    <message>
        <source>either side’s</source>
        <translation>общее</translation>
    </message>
    <message>
        <source>Left’s</source>
        <translation>Левого</translation>
    </message>
    <message>
        <source>Right’s</source>
        <translation>Правого</translation>
    </message>
    <message>
        <source>In hackenbush, Left cuts a blue edge, Right a red one, and either a green one. Whatever no longer reaches the ground falls away. B, R and G are the edges of a stalk, from the ground up.</source>
        <translation>В hackenbush Левый перерезает синее ребро, Правый — красное, а зелёное может перерезать любой. Всё, что больше не связано с землёй, падает. B, R и G — рёбра стебля снизу вверх.</translation>
    </message>
    <message>
        <source>Left cuts blue edges, which are solid, and Right red ones, which are dashed. Either may cut a green one. Whatever no longer reaches the ground falls away.</source>
        <translation>Левый режет синие рёбра (сплошные), Правый — красные (штриховые). Зелёное может перерезать любой. Всё, что больше не связано с землёй, падает.</translation>
    </message>
    <message>
        <source>Up to the first change of colour, each edge of a stalk is a whole move for its owner. Edge %1 counts %2.</source>
        <translation>До первой смены цвета каждое ребро стебля — целый ход для его владельца. Ребро %1 даёт %2.</translation>
    </message>
    <message>
        <source>From the first change of colour on, each edge counts half as much as the one below. Edge %1 counts %2.</source>
        <translation>Начиная с первой смены цвета каждое ребро даёт вдвое меньше предыдущего. Ребро %1 даёт %2.</translation>
    </message>
    <message>
        <source>The stalk is worth %1 = %2.</source>
        <translation>Значение стебля: %1 = %2.</translation>
    </message>
    <message>
        <source>Edge %1 carries nothing, and is worth %2.</source>
        <translation>На ребре %1 ничего нет, его значение — %2.</translation>
    </message>
    <message>
        <source>The branches on edge %1 add: %2 = %3.</source>
        <translation>Ветви на ребре %1 складываются: %2 = %3.</translation>
    </message>
    <message>
        <source>Blue edge %1 carries x = %2. Add the least n ≥ 1 that takes x past 1, and halve n − 1 times: %3.</source>
        <translation>На синем ребре %1 стоит x = %2. Прибавим наименьшее n ≥ 1, при котором сумма больше 1, и поделим пополам n − 1 раз: %3.</translation>
    </message>
    <message>
        <source>Red edge %1 carries x = %2. Subtract the least n ≥ 1 that takes x below −1, and halve n − 1 times: %3.</source>
        <translation>На красном ребре %1 стоит x = %2. Вычтем наименьшее n ≥ 1, при котором разность меньше −1, и поделим пополам n − 1 раз: %3.</translation>
    </message>
    <message>
        <source>Edge %1 carries %2. A move is made in that, or else cuts the edge and leaves 0. Together they are worth %3.</source>
        <translation>На ребре %1 стоит %2. Ход делают либо там, либо перерезают ребро, оставляя 0. Вместе получается %3.</translation>
    </message>
    <message>
        <source>The plant with edge %1 is worth %2.</source>
        <translation>Значение растения с ребром %1 равно %2.</translation>
    </message>
    <message>
        <source>Blue and red Hackenbush</source>
        <translation>Сине-красный Хакенбуш</translation>
    </message>
    <message>
        <source>Stalks of B, R and G, from the ground up</source>
        <translation>Стебли из B, R и G, снизу вверх</translation>
    </message>
    <message>
        <source>Stalks of blue, red and green edges, from the ground up</source>
        <translation>Стебли из синих, красных и зелёных рёбер, снизу вверх</translation>
    </message>
    <message>
        <source>Blue and red</source>
        <translation>Синее и красное</translation>
    </message>
    <message>
        <source>The options of %1 are valued in the same way, from the end of the game back. That gives {%2}.</source>
        <translation>Варианты позиции %1 оцениваются так же, от конца игры. Получается {%2}.</translation>
    </message>
    <message>
        <source>Left’s moves</source>
        <translation>ходы Левого</translation>
    </message>
    <message>
        <source>Right’s moves</source>
        <translation>ходы Правого</translation>
    </message>
    <message>
        <source>Type the game…</source>
        <translation>Ввести игру…</translation>
    </message>
    <message>
        <source>In value, Left moves to one of the options before the bar, and Right to one after it.</source>
        <translation>В value Левый ходит в один из вариантов перед чертой, а Правый — в один из вариантов после неё.</translation>
    </message>
    <message>
        <source>Left moves down a solid line to the left, and Right down a dashed line to the right.</source>
        <translation>Левый ходит по сплошной линии влево вниз, а Правый — по пунктирной вправо вниз.</translation>
    </message>
    <message>
        <source>Move to one of the game’s own options.</source>
        <translation>Сделайте ход в один из вариантов самой игры.</translation>
    </message>
    <message>
        <source>Simplifying and adding values</source>
        <translation>Упрощение и сложение значений</translation>
    </message>
    <message>
        <source>A game given by its options</source>
        <translation>Игра, заданная вариантами</translation>
    </message>
    <message>
        <source>Left’s options</source>
        <translation>Варианты Левого</translation>
    </message>
    <message>
        <source>Right’s options</source>
        <translation>Варианты Правого</translation>
    </message>
    <message>
        <source>A game given by Left’s options and Right’s, with Right to move</source>
        <translation>Игра, заданная вариантами Левого и Правого; ходит Правый</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>Дерево игры</translation>
    </message>
    <message>
        <source>What is this game’s value? Type it as in 3/4, -1*, ^ or {1|-1}.</source>
        <translation>Каково значение этой игры? Введите его в виде 3/4, -1*, ^ или {1|-1}.</translation>
    </message>
    <message>
        <source>The game is not equal to %1.</source>
        <translation>Игра не равна %1.</translation>
    </message>
    <message>
        <source>This question needs a game in which Left and Right have different moves, and whose value can be found.</source>
        <translation>Для этого вопроса нужна игра, где у Левого и Правого разные ходы и значение можно найти.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Левый</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Правый</translation>
    </message>
    <message>
        <source>Left wins</source>
        <translation>Выигрывает Левый</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>Выигрывает Правый</translation>
    </message>
    <message>
        <source>Left wins.</source>
        <translation>Выигрывает Левый.</translation>
    </message>
    <message>
        <source>Right wins.</source>
        <translation>Выигрывает Правый.</translation>
    </message>
    <message>
        <source>Let Left start</source>
        <translation>Пусть начинает Левый</translation>
    </message>
    <message>
        <source>Let Right start</source>
        <translation>Пусть начинает Правый</translation>
    </message>
    <message>
        <source>Left is to move. Who wins with best play?</source>
        <translation>Ход Левого. Кто выигрывает при лучшей игре?</translation>
    </message>
    <message>
        <source>Right is to move. Who wins with best play?</source>
        <translation>Ход Правого. Кто выигрывает при лучшей игре?</translation>
    </message>
    <message>
        <source>Left is to move. How many moves win for Left?</source>
        <translation>Ход Левого. Сколько ходов выигрывают за Левого?</translation>
    </message>
    <message>
        <source>Right is to move. How many moves win for Right?</source>
        <translation>Ход Правого. Сколько ходов выигрывают за Правого?</translation>
    </message>
    <message>
        <source>You are Left. Make a move that wins.</source>
        <translation>Вы играете за Левого. Сделайте выигрышный ход.</translation>
    </message>
    <message>
        <source>You are Right. Make a move that wins.</source>
        <translation>Вы играете за Правого. Сделайте выигрышный ход.</translation>
    </message>
    <message>
        <source>Beat the computer as Left. You move first, and it makes no mistakes.</source>
        <translation>Обыграйте компьютер за Левого. Вы ходите первым, а он не ошибается.</translation>
    </message>
    <message>
        <source>Beat the computer as Right. You move first, and it makes no mistakes.</source>
        <translation>Обыграйте компьютер за Правого. Вы ходите первым, а он не ошибается.</translation>
    </message>
    <message>
        <source>Left, whoever starts</source>
        <translation>Левый, кто бы ни начинал</translation>
    </message>
    <message>
        <source>Right, whoever starts</source>
        <translation>Правый, кто бы ни начинал</translation>
    </message>
    <message>
        <source>Whoever starts</source>
        <translation>Тот, кто начинает</translation>
    </message>
    <message>
        <source>Whoever moves second</source>
        <translation>Тот, кто ходит вторым</translation>
    </message>
    <message>
        <source>Left wins, whoever moves first.</source>
        <translation>Выигрывает Левый, кто бы ни ходил первым.</translation>
    </message>
    <message>
        <source>Right wins, whoever moves first.</source>
        <translation>Выигрывает Правый, кто бы ни ходил первым.</translation>
    </message>
    <message>
        <source>Whoever moves first loses.</source>
        <translation>Тот, кто ходит первым, проигрывает.</translation>
    </message>
    <message>
        <source>The players, Left and Right, have different moves.</source>
        <translation>У игроков, Левого и Правого, разные ходы.</translation>
    </message>
    <message>
        <source>It is Left’s turn, and that is a move of Right’s.</source>
        <translation>Сейчас ход Левого, а так ходит Правый.</translation>
    </message>
    <message>
        <source>It is Right’s turn, and that is a move of Left’s.</source>
        <translation>Сейчас ход Правого, а так ходит Левый.</translation>
    </message>
    <message>
        <source>A game in which Left and Right have different moves takes no misere or upto: its values add only under normal play, with one part changed in each move.</source>
        <translation>К игре, где у Левого и Правого разные ходы, нельзя применить misere или upto: её значения складываются только при нормальной игре, когда за ход меняется одна часть.</translation>
    </message>
    <message>
        <source>Only a game in which Left and Right have different moves takes turn(left) or turn(right).</source>
        <translation>turn(left) и turn(right) нужны только в игре, где у Левого и Правого разные ходы.</translation>
    </message>
    <message>
        <source>Play in part %1 can go on for ever, so it has no value to add to the others.</source>
        <translation>Игра в части %1 может длиться вечно, поэтому у неё нет значения, которое можно сложить с остальными.</translation>
    </message>
    <message>
        <source>Part %1 is too large for its value to be found.</source>
        <translation>Часть %1 слишком велика, чтобы найти её значение.</translation>
    </message>
    <message>
        <source>A number in this value does not fit. A fraction’s two parts may each be at most 10^18.</source>
        <translation>Число в этом значении не помещается: и числитель, и знаменатель должны быть не больше 10^18.</translation>
    </message>
    <message>
        <source>The values pass the limit of %1 forms.</source>
        <translation>Значения не укладываются в предел: форм больше %1.</translation>
    </message>
    <message>
        <source>Only games under normal play that always end, and that can be added, can be compared.</source>
        <translation>Сравнивать можно только игры с нормальными правилами, которые всегда заканчиваются и которые можно складывать.</translation>
    </message>
    <message>
        <source>A value is expected here, such as 0, -3/4, *2, ^ or {1, *|-1}.</source>
        <translation>Здесь нужно значение, например 0, -3/4, *2, ^ или {1, *|-1}.</translation>
    </message>
    <message>
        <source>A denominator must be a power of two, and %1 is not.</source>
        <translation>Знаменатель должен быть степенью двойки, а %1 ею не является.</translation>
    </message>
    <message>
        <source>Each pair of braces needs exactly one |, with Left’s options before it and Right’s after it.</source>
        <translation>В каждой паре фигурных скобок нужна ровно одна черта |: перед ней варианты Левого, после неё — Правого.</translation>
    </message>
    <message>
        <source>The value is %1, which is more than 0</source>
        <translation>Значение равно %1, это больше 0</translation>
    </message>
    <message>
        <source>The value is %1, which is less than 0</source>
        <translation>Значение равно %1, это меньше 0</translation>
    </message>
    <message>
        <source>The value would take too long to find</source>
        <translation>Искать значение слишком долго</translation>
    </message>
    <message>
        <source>The values of the parts were compared without adding them up.</source>
        <translation>Значения частей сравнили, не складывая их.</translation>
    </message>
    <message>
        <source>A search of the moves settles who wins, without the value.</source>
        <translation>Перебор ходов выясняет, кто выигрывает, не находя значения.</translation>
    </message>
    <message>
        <source>Above 0 Left wins, below 0 Right wins, at 0 the mover loses, and in any other game the mover wins.</source>
        <translation>При значении больше 0 выигрывает Левый, меньше 0 — Правый, при 0 ходящий проигрывает, а в любой другой игре выигрывает.</translation>
    </message>
    <message>
        <source>If it were Left’s turn, these would win: %1.</source>
        <translation>Будь ход Левого, выигрывали бы такие ходы: %1.</translation>
    </message>
    <message>
        <source>If it were Right’s turn, these would win: %1.</source>
        <translation>Будь ход Правого, выигрывали бы такие ходы: %1.</translation>
    </message>
    <message>
        <source>Written out, the value is %1.</source>
        <translation>Подробная запись значения: %1.</translation>
    </message>
    <message>
        <source>There was no time to try every move, so others may win too.</source>
        <translation>Проверить все ходы не хватило времени, поэтому выигрывать могут и другие.</translation>
    </message>
    <message>
        <source>Both sides have the same moves in part %1, so it is a Nim heap, with the value %2.</source>
        <translation>В части %1 у обеих сторон одни и те же ходы, поэтому это куча Нима со значением %2.</translation>
    </message>
    <message>
        <source>Part %1 has the value %2.</source>
        <translation>Значение части %1 равно %2.</translation>
    </message>
    <message>
        <source>A move is made in one part, so the values add: %1 = %2.</source>
        <translation>Ход делается в одной части, поэтому значения складываются: %1 = %2.</translation>
    </message>
    <message>
        <source>Left wins by leaving a total of 0 or more.</source>
        <translation>Левый выигрывает, оставляя сумму не меньше 0.</translation>
    </message>
    <message>
        <source>Right wins by leaving a total of 0 or less.</source>
        <translation>Правый выигрывает, оставляя сумму не больше 0.</translation>
    </message>
    <message>
        <source>In part %1 the best move turns %2 into %3. That leaves %4 in all, and wins.</source>
        <translation>В части %1 лучший ход превращает %2 в %3. Всего остаётся %4, и это выигрыш.</translation>
    </message>
    <message>
        <source>In part %1 even the best move, from %2 to %3, leaves %4 in all, and loses.</source>
        <translation>В части %1 даже лучший ход, из %2 в %3, оставляет всего %4 и проигрывает.</translation>
    </message>
    <message>
        <source>The best move leaves %1, and wins.</source>
        <translation>Лучший ход оставляет %1 и выигрывает.</translation>
    </message>
    <message>
        <source>Even the best move leaves %1, and loses.</source>
        <translation>Даже лучший ход оставляет %1 и проигрывает.</translation>
    </message>
    <message>
        <source>In part %1 the mover has no move.</source>
        <translation>В части %1 у ходящего нет ходов.</translation>
    </message>
    <message>
        <source>Write what Left’s moves leave before the bar, and what Right’s leave after it: %1.</source>
        <translation>Запишем перед чертой то, что оставляют ходы Левого, а после неё — ходы Правого: %1.</translation>
    </message>
    <message>
        <source>First give each option its own simplest form: %1.</source>
        <translation>Сначала приведём каждый вариант к простейшей форме: %1.</translation>
    </message>
    <message>
        <source>Left would never move to %1, since %2 is at least as large. A dominated option goes.</source>
        <translation>Левому незачем ходить в %1, ведь %2 не меньше. Доминируемый вариант отбрасывается.</translation>
    </message>
    <message>
        <source>Right would never move to %1, since %2 is at least as small. A dominated option goes.</source>
        <translation>Правому незачем ходить в %1, ведь %2 не больше. Доминируемый вариант отбрасывается.</translation>
    </message>
    <message>
        <source>If Left moves to %1, Right can answer with %2, which is no better for Left than the game was. So the option is reversible, and Left’s options from %2 take its place.</source>
        <translation>Если Левый пойдёт в %1, Правый ответит ходом в %2, а это для Левого не лучше исходной игры. Значит, вариант обратим, и его заменяют варианты Левого из %2.</translation>
    </message>
    <message>
        <source>If Right moves to %1, Left can answer with %2, which is no better for Right than the game was. So the option is reversible, and Right’s options from %2 take its place.</source>
        <translation>Если Правый пойдёт в %1, Левый ответит ходом в %2, а это для Правого не лучше исходной игры. Значит, вариант обратим, и его заменяют варианты Правого из %2.</translation>
    </message>
    <message>
        <source>In %1 some numbers fit: no Left option is as large, and no Right option as small. The game is the simplest of them, %2.</source>
        <translation>В %1 есть подходящие числа: у Левого нет вариантов, которые больше их или равны им, а у Правого — которые меньше или равны. Игра равна простейшему из них, %2.</translation>
    </message>
    <message>
        <source>Nothing is dominated or reversible in %1, so that is the value.</source>
        <translation>В %1 нет ни доминируемых, ни обратимых вариантов, так что это и есть значение.</translation>
    </message>
    <message>
        <source>Nothing is dominated or reversible in %1. This value is written %2.</source>
        <translation>В %1 нет ни доминируемых, ни обратимых вариантов. Это значение записывают как %2.</translation>
    </message>
    <message>
        <source>Simplifying on in the same way gives %1.</source>
        <translation>Упрощая дальше таким же образом, получаем %1.</translation>
    </message>
    <message>
        <source>Find the value of each part from its options, Left’s and Right’s, and add the values.</source>
        <translation>Найдите значение каждой части по вариантам Левого и Правого и сложите значения.</translation>
    </message>
    <message>
        <source>The parts have the values %1.</source>
        <translation>Значения частей: %1.</translation>
    </message>
    <message>
        <source>G &gt; H, since Left wins G − H whoever starts.</source>
        <translation>G &gt; H, так как в G − H выигрывает Левый, кто бы ни начинал.</translation>
    </message>
    <message>
        <source>G &lt; H, since Right wins G − H whoever starts.</source>
        <translation>G &lt; H, так как в G − H выигрывает Правый, кто бы ни начинал.</translation>
    </message>
    <message>
        <source>G = H, since whoever starts G − H loses.</source>
        <translation>G = H, так как начинающий в G − H проигрывает.</translation>
    </message>
    <message>
        <source>G || H: they are confused, since whoever starts G − H wins.</source>
        <translation>G || H: игры несравнимы, так как начинающий в G − H выигрывает.</translation>
    </message>
    <message>
        <source>G − H is G beside H with the sides swapped: %1</source>
        <translation>G − H — это G рядом с H, в которой стороны поменялись местами: %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1; and others</source>
        <translation>%1 и другие</translation>
    </message>
    <message>
        <source>Neither side has a move here, so the value is 0.</source>
        <translation>Здесь нет ходов ни у одной из сторон, поэтому значение равно 0.</translation>
    </message>
    <message>
        <source>A move changes only one piece, so their values add: %1 = %2.</source>
        <translation>Ход меняет только один кусок, поэтому их значения складываются: %1 = %2.</translation>
    </message>
    <message>
        <source>Give two positions, each in quotation marks, as in: compare &quot;hackenbush BR&quot; &quot;value(1/4)&quot;</source>
        <translation>Укажите две позиции, каждую в кавычках, например: compare &quot;hackenbush BR&quot; &quot;value(1/4)&quot;</translation>
    </message>
    <message>
        <source>part %1: to %2</source>
        <translation>часть %1: в %2</translation>
    </message>
    <message>
        <source>Whatever domino is laid next…</source>
        <translation>Какое бы домино ни положили следующим…</translation>
    </message>
    <message>
        <source>…its image is still free, and laying that makes the board symmetric again. So whoever mirrors always has a reply.</source>
        <translation>…его образ ещё свободен, и ход туда возвращает симметрию. Поэтому у того, кто отвечает зеркально, всегда есть ход.</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>значение %1</translation>
    </message>
    <message>
        <source>The game is worth %1.</source>
        <translation>Значение игры равно %1.</translation>
    </message>
    <message>
        <source>That is equal to the game, but it can be written more simply.</source>
        <translation>Это равно игре, но можно записать проще.</translation>
    </message>
    <message>
        <source>It is Left’s turn.</source>
        <translation>Сейчас ход Левого.</translation>
    </message>
    <message>
        <source>It is Right’s turn.</source>
        <translation>Сейчас ход Правого.</translation>
    </message>
    <message>
        <source>Keep only each side’s best options. If some number lies between them, the value is the simplest such number.</source>
        <translation>Оставьте только лучшие варианты каждой стороны. Если между ними есть числа, значение равно простейшему из них.</translation>
    </message>
    <message>
        <source>Click a vertex or the ground to grow an edge, an edge to change its colour, and × to remove it. Drag to join.</source>
        <translation>Щелчок по вершине или земле выращивает ребро, по ребру — меняет цвет, по × — удаляет. Перетаскивание соединяет.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>A cycle through the ground is part of it, so its edges and all that they carry count there. The xor at the ground is %1.</source>
        <translation>Цикл, проходящий через землю, сливается с ней, поэтому его рёбра и всё, что на них стоит, считаются у земли. Xor у земли равен %1.</translation>
    </message>
    <message>
        <source>came from %1</source>
        <translation>получено из %1</translation>
    </message>
    <message>
        <source>The value is 0, so the player to move loses</source>
        <translation>Значение равно 0, поэтому ходящий проигрывает</translation>
    </message>
    <message>
        <source>The value %1 is confused with 0, so the player to move wins</source>
        <translation>Значение %1 несравнимо с 0, поэтому ходящий выигрывает</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>всего %1</translation>
    </message>
    <message>
        <source>Turn these coins</source>
        <translation>Перевернуть эти монеты</translation>
    </message>
    <message>
        <source>Write % for mod, as in “n % 6”. There is no floor, since “n / 2” already rounds down.</source>
        <translation>Вместо mod пишите %, например «n % 6». Целая часть не нужна: «n / 2» и так округляет вниз.</translation>
    </message>
    <message>
        <source>A value above 0 means that Left wins whoever starts.</source>
        <translation>Значение больше 0 означает, что выигрывает Левый, кто бы ни начинал.</translation>
    </message>
    <message>
        <source>A value below 0 means that Right wins whoever starts.</source>
        <translation>Значение меньше 0 означает, что выигрывает Правый, кто бы ни начинал.</translation>
    </message>
    <message>
        <source>A value that is not above, below or equal to 0 means that whoever starts wins.</source>
        <translation>Если значение не больше 0, не меньше 0 и не равно 0, выигрывает тот, кто начинает.</translation>
    </message>
    <message>
        <source>A value of 0 means that whoever starts loses.</source>
        <translation>Значение 0 означает, что начинающий проигрывает.</translation>
    </message>
    <message>
        <source>Click coins to pick them; ↻ turns a head at once</source>
        <translation>Щелчок выбирает монету; ↻ сразу переворачивает орла</translation>
    </message>
    <message>
        <source>Click two cells to cover them.</source>
        <translation>Щёлкните две клетки, чтобы накрыть их.</translation>
    </message>
    <message>
        <source>with a fork or green, a value includes all above it</source>
        <translation>при развилке или зелёном ребре значение включает всё, что выше</translation>
    </message>
    <message>
        <source>One of these moves wins: %1.</source>
        <translation>Один из этих ходов выигрывает: %1.</translation>
    </message>
    <message>
        <source>Look for a move that saves moves for you to use later, and spoils those of your opponent.</source>
        <translation>Ищите ход, который сохраняет вам ходы в запасе и портит ходы соперника.</translation>
    </message>
</context>
<context>
    <name>nimbridge::Actions</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;About Nimbridge</source>
        <translation>&amp;О Nimbridge</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Создать</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Export the c&amp;hart…</source>
        <translation>Экспорт &amp;графика…</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>&amp;Закрыть вкладку</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Выделить в&amp;сё</translation>
    </message>
    <message>
        <source>Type a p&amp;osition</source>
        <translation>Ввести по&amp;зицию</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Граф</translation>
    </message>
    <message>
        <source>&amp;Edit the graph</source>
        <translation>Править &amp;граф</translation>
    </message>
    <message>
        <source>Add a &amp;vertex</source>
        <translation>Добавить &amp;вершину</translation>
    </message>
    <message>
        <source>&amp;Connect in the order selected, or add a loop</source>
        <translation>&amp;Соединить в порядке выделения или добавить петлю</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Пере&amp;именовать</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Add a &amp;token</source>
        <translation>Добавить &amp;фишку</translation>
    </message>
    <message>
        <source>Remove a t&amp;oken</source>
        <translation>У&amp;брать фишку</translation>
    </message>
    <message>
        <source>Make it the &amp;first terminal</source>
        <translation>Сделать &amp;первым полюсом</translation>
    </message>
    <message>
        <source>Make it the &amp;second terminal</source>
        <translation>Сделать в&amp;торым полюсом</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>С&amp;двинуть</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>В&amp;лево</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>В&amp;право</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Вверх</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>В&amp;низ</translation>
    </message>
    <message>
        <source>T&amp;idy</source>
        <translation>У&amp;ложить</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Следующий шаг</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>&amp;Предыдущий шаг</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>&amp;Вписать в окно</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Увеличить</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Set up…</source>
        <translation>За&amp;дать игру…</translation>
    </message>
    <message>
        <source>&amp;Tabulate a rule</source>
        <translation>&amp;Таблица значений</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Клавиши</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <translation>Обо&amp;значения</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>Сох&amp;ранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Листок с задачами…</translation>
    </message>
    <message>
        <source>Copy as &amp;image</source>
        <translation>Копировать как &amp;рисунок</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Заметки</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>По&amp;каз</translation>
    </message>
    <message>
        <source>&amp;Stop presenting</source>
        <translation>&amp;Завершить показ</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>По&amp;гасить экран</translation>
    </message>
    <message>
        <source>Highlight the p&amp;ointer</source>
        <translation>Подсветить &amp;указатель</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>Скрыть &amp;ответы</translation>
    </message>
    <message>
        <source>&amp;Reveal more</source>
        <translation>&amp;Раскрыть ещё</translation>
    </message>
    <message>
        <source>One move &amp;forward</source>
        <translation>На ход &amp;вперёд</translation>
    </message>
    <message>
        <source>One move b&amp;ack</source>
        <translation>На ход &amp;назад</translation>
    </message>
    <message>
        <source>Rewind to the first &amp;mistake</source>
        <translation>К первой о&amp;шибке</translation>
    </message>
    <message>
        <source>Start pa&amp;ge</source>
        <translation>&amp;Главная страница</translation>
    </message>
    <message>
        <source>Explanations and &amp;layers…</source>
        <translation>Разборы и с&amp;лои…</translation>
    </message>
    <message>
        <source>Hold the &amp;computer’s reply</source>
        <translation>Задер&amp;живать ответ компьютера</translation>
    </message>
    <message>
        <source>New &amp;lesson</source>
        <translation>Новый &amp;урок</translation>
    </message>
    <message>
        <source>A&amp;dd to lesson</source>
        <translation>&amp;Добавить в урок</translation>
    </message>
    <message>
        <source>E&amp;xport the lesson…</source>
        <translation>Экспорт уро&amp;ка…</translation>
    </message>
    <message>
        <source>Mar&amp;k the board</source>
        <translation>Пометки на &amp;доске</translation>
    </message>
    <message>
        <source>Rese&amp;t the page</source>
        <translation>Сбросить с&amp;траницу</translation>
    </message>
    <message>
        <source>&amp;Write a rule…</source>
        <translation>Напи&amp;сать правило…</translation>
    </message>
    <message>
        <source>Co&amp;mpare two games…</source>
        <translation>Сравнить д&amp;ве игры…</translation>
    </message>
</context>
<context>
    <name>nimbridge::AnswerRow</name>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>Type one whole number, 0 or more.</source>
        <translation>Введите одно целое число, не меньшее 0.</translation>
    </message>
    <message>
        <source>Empty for the board’s position</source>
        <translation>Пусто: позиция с доски</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Сначала введите ответ.</translation>
    </message>
</context>
<context>
    <name>nimbridge::Authoring</name>
    <message>
        <source>Your own words, boards and slides</source>
        <translation>Свой текст, доски и слайды</translation>
    </message>
    <message>
        <source>Sprague-Grundy chart</source>
        <translation>График значений</translation>
    </message>
</context>
<context>
    <name>nimbridge::BoardPane</name>
    <message>
        <source>The page on the stage</source>
        <translation>Страница при показе</translation>
    </message>
</context>
<context>
    <name>nimbridge::BoardView</name>
    <message>
        <source>Now click where the arrow is to point.</source>
        <translation>Теперь щёлкните там, куда укажет стрелка.</translation>
    </message>
</context>
<context>
    <name>nimbridge::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part, and Space clicks.</source>
        <translation>Стрелки переводят от элемента к элементу, пробел заменяет щелчок.</translation>
    </message>
</context>
<context>
    <name>nimbridge::ChartView</name>
    <message>
        <source>Chart of values</source>
        <translation>График значений</translation>
    </message>
</context>
<context>
    <name>nimbridge::ClassWindow</name>
    <message>
        <source>Nimbridge: the class’s screen</source>
        <translation>Nimbridge: экран аудитории</translation>
    </message>
</context>
<context>
    <name>nimbridge::CompareDialog</name>
    <message>
        <source>Compare two games</source>
        <translation>Сравнить две игры</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Идёт сравнение…</translation>
    </message>
    <message>
        <source>Play the difference</source>
        <translation>Сыграть в разность</translation>
    </message>
</context>
<context>
    <name>nimbridge::CoursePage</name>
    <message>
        <source>✓ Every exercise solved</source>
        <translation>✓ Все задачи решены</translation>
    </message>
    <message>
        <source>Exercises solved: %1 of %2</source>
        <translation>Решено задач: %1 из %2</translation>
    </message>
    <message>
        <source>A course in combinatorial games</source>
        <translation>Курс комбинаторных игр</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>only shown: %1</source>
        <translation>ответ показан: %1</translation>
    </message>
    <message>
        <source>hint or retry: %1</source>
        <translation>с подсказкой или не сразу: %1</translation>
    </message>
</context>
<context>
    <name>nimbridge::Documents</name>
    <message>
        <source>Nimbridge documents</source>
        <translation>Документы Nimbridge</translation>
    </message>
    <message>
        <source>The document was not saved</source>
        <translation>Документ не сохранён</translation>
    </message>
    <message>
        <source>Your work is still open, and any earlier file is unchanged.</source>
        <translation>Ваша работа по-прежнему открыта, а прежний файл, если он был, не изменился.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Файл изменился</translation>
    </message>
    <message>
        <source>Reloading loses the changes made here. Overwriting loses those made there. A copy keeps both.</source>
        <translation>При перезагрузке пропадут изменения, сделанные здесь. При перезаписи — сделанные там. Копия сохранит и те и другие.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message>
        <source>Save the changes to these tabs?</source>
        <translation>Сохранить изменения в этих вкладках?</translation>
    </message>
    <message>
        <source>Discard all</source>
        <translation>Не сохранять ничего</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Сохранить все</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
</context>
<context>
    <name>nimbridge::ExercisePanel</name>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Верно</translation>
    </message>
    <message>
        <source>✗ Not right</source>
        <translation>✗ Неверно</translation>
    </message>
    <message>
        <source>The reply: %1.</source>
        <translation>Ответный ход: %1.</translation>
    </message>
    <message>
        <source>Just before the mistake</source>
        <translation>Перед ошибкой</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Ещё подсказка</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
</context>
<context>
    <name>nimbridge::ExperimentDialog</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Повторить</translation>
    </message>
</context>
<context>
    <name>nimbridge::ExportActions</name>
    <message>
        <source>There is no chart to export yet.</source>
        <translation>График ещё не построен, экспортировать нечего.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Change it as you like. File ▸ Worksheet… then puts it back.</source>
        <translation>Измените её как нужно, а затем верните через «Файл ▸ Листок с задачами…».</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Problems of the worksheet were changed by hand, and the set is not saved.</source>
        <translation>Задачи листка изменены вручную, а набор не сохранён.</translation>
    </message>
</context>
<context>
    <name>nimbridge::ExportDialog</name>
    <message>
        <source>With answers</source>
        <translation>С ответами</translation>
    </message>
    <message>
        <source>With a legend</source>
        <translation>С легендой</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Прозрачный фон</translation>
    </message>
    <message>
        <source>As a handout on A4</source>
        <translation>Для раздачи на листах A4</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Рисунок SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>TikZ picture, to input</source>
        <translation>Рисунок TikZ для вставки</translation>
    </message>
    <message>
        <source>LaTeX document</source>
        <translation>Документ LaTeX</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Анимация GIF</translation>
    </message>
    <message>
        <source>DOT graph</source>
        <translation>Граф DOT</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Граф</translation>
    </message>
    <message>
        <source>State graph</source>
        <translation>Граф позиций</translation>
    </message>
    <message>
        <source>Contracted graph</source>
        <translation>Стянутый граф</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Xor table</source>
        <translation>Таблица xor</translation>
    </message>
    <message>
        <source>Board and contracted graph</source>
        <translation>Доска и стянутый граф</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Один рисунок</translation>
    </message>
    <message>
        <source>Every step of the explanation</source>
        <translation>Все шаги разбора</translation>
    </message>
    <message>
        <source>Every move of a perfect game</source>
        <translation>Все ходы идеальной партии</translation>
    </message>
    <message>
        <source>Every move of the game</source>
        <translation>Все ходы партии</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Print, in grey</source>
        <translation>Для печати, серая</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Формат</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>&amp;Рисунки</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Масштаб</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Page of the preview</source>
        <translation>Страница предпросмотра</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 пикс.</translation>
    </message>
    <message>
        <source>%1 × %2 cm</source>
        <translation>%1 × %2 см</translation>
    </message>
    <message>
        <source>%1 of %2, each %3</source>
        <translation>%1 из %2, по %3</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Сохранено в %1</translation>
    </message>
    <message>
        <source>Exported to %1 and the files after it, up to %2</source>
        <translation>Сохранено в %1 и следующие файлы, до %2</translation>
    </message>
    <message>
        <source>Exporting… Close stops it.</source>
        <translation>Экспорт… Кнопка «Закрыть» прервёт его.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>One file for any browser. The arrow keys step through it.</source>
        <translation>Один файл для любого браузера. Шаги листаются стрелками.</translation>
    </message>
</context>
<context>
    <name>nimbridge::GamePanel</name>
    <message>
        <source>MOVES</source>
        <translation>ХОДЫ</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Moves so far</source>
        <translation>Сделанные ходы</translation>
    </message>
    <message>
        <source>The computer takes over your side</source>
        <translation>Компьютер продолжит игру за вас</translation>
    </message>
    <message>
        <source>OPPONENT</source>
        <translation>СОПЕРНИК</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Go through the game</source>
        <translation>Просмотр партии</translation>
    </message>
    <message>
        <source>The computer plays against itself</source>
        <translation>Компьютер играет сам с собой</translation>
    </message>
    <message>
        <source>%1 ✗ loses the win</source>
        <translation>%1 ✗ упускает выигрыш</translation>
    </message>
    <message>
        <source>First mistake</source>
        <translation>К ошибке</translation>
    </message>
    <message>
        <source>Go back to just before the first move that threw away a win</source>
        <translation>Вернуться к позиции перед первым ходом, упустившим выигрыш</translation>
    </message>
</context>
<context>
    <name>nimbridge::GuessPanel</name>
    <message>
        <source>Test</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Сыграть</translation>
    </message>
    <message>
        <source>The value is</source>
        <translation>Значение равно</translation>
    </message>
    <message>
        <source>The mover loses if</source>
        <translation>Проигрыш (P), если</translation>
    </message>
    <message>
        <source>Kind of guess</source>
        <translation>Вид гипотезы</translation>
    </message>
    <message>
        <source>Every letter runs over this range</source>
        <translation>Каждая буква пробегает этот диапазон</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Гипотеза</translation>
    </message>
    <message>
        <source>TEST A GUESS</source>
        <translation>ПРОВЕРКА ГИПОТЕЗЫ</translation>
    </message>
    <message>
        <source>Trying every case…</source>
        <translation>Проверка всех случаев…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>A formula in %1</source>
        <translation>Формула от %1</translation>
    </message>
</context>
<context>
    <name>nimbridge::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Обозначения</translation>
    </message>
    <message>
        <source>On a board</source>
        <translation>На доске</translation>
    </message>
    <message>
        <source>Go from one part of the board to the next</source>
        <translation>Перейти от одного элемента доски к другому</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Пробел, Enter</translation>
    </message>
    <message>
        <source>Click that part. With Shift, Shift-click it.</source>
        <translation>Щелчок по этому элементу. С Shift — Shift+щелчок.</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Call off a drag, a selection or a question</source>
        <translation>Отменить перетаскивание, выделение или вопрос</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go on to the buttons and lists</source>
        <translation>Перейти к кнопкам и спискам</translation>
    </message>
    <message>
        <source>A sum: move in exactly one part</source>
        <translation>Сумма: ход ровно в одном слагаемом</translation>
    </message>
    <message>
        <source>Move in one or two parts at once</source>
        <translation>Ход в одном или сразу в двух слагаемых</translation>
    </message>
    <message>
        <source>Moore’s Nim: take from one or two heaps</source>
        <translation>Ним Мура: брать из одной или двух куч</translation>
    </message>
    <message>
        <source>Whoever cannot move wins</source>
        <translation>Кто не может сделать ход, выигрывает</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Позиции</translation>
    </message>
    <message>
        <source>Click an example to open it. A number may be written 10^9 or 1e9, and can go up to 10^18.</source>
        <translation>Щёлкните по примеру, чтобы открыть его. Числа можно записывать в виде 10^9 или 1e9; наибольшее — 10^18.</translation>
    </message>
    <message>
        <source>Expressions</source>
        <translation>Выражения</translation>
    </message>
    <message>
        <source>Conditions and guesses use + - * / % ** &amp; | ^ &lt;&lt; &gt;&gt;, comparisons, and, or, not, “x if c else y”, min, max, abs, gcd and popcount. Division rounds down, ** is a power and ^ is xor.</source>
        <translation>В условиях и гипотезах допустимы + - * / % ** &amp; | ^ &lt;&lt; &gt;&gt;, сравнения, and, or, not, «x if c else y», min, max, abs, gcd и popcount. Деление округляет вниз, ** означает степень, а ^ — xor.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Семейства</translation>
    </message>
    <message>
        <source>Tables, guesses and worksheets take a position with single letters in place of numbers, such as “take(l..r) n” or “stairs a b c”.</source>
        <translation>Для таблиц, гипотез и листков с задачами нужна позиция с отдельными буквами вместо чисел, например «take(l..r) n» или «stairs a b c».</translation>
    </message>
    <message>
        <source>Nimbridge %1 teaches combinatorial games.

It is free software under the GNU General Public License, version 3 or later. Its lessons, and its Russian and Chinese translations, are model-written.</source>
        <translation>Nimbridge %1 обучает комбинаторным играм.

Это свободная программа под лицензией GNU General Public License версии 3 или более поздней. Её уроки, а также русский и китайский переводы написаны языковой моделью.</translation>
    </message>
    <message>
        <source>About Nimbridge</source>
        <translation>О Nimbridge</translation>
    </message>
</context>
<context>
    <name>nimbridge::ImportDialog</name>
    <message>
        <source>%1. Vertices: %2. Edges: %3.</source>
        <translation>%1. Вершин: %2. Рёбер: %3.</translation>
    </message>
    <message>
        <source>%1. Parts: %2.</source>
        <translation>%1. Слагаемых: %2.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Открыть %1</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Directed graph</source>
        <translation>Ориентированный граф</translation>
    </message>
    <message>
        <source>Shannon game</source>
        <translation>Игра Шеннона</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Кучи</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Читать как</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Первая строка</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Tokens on</source>
        <translation>Фишки на</translation>
    </message>
    <message>
        <source>Terminals</source>
        <translation>Полюсы</translation>
    </message>
    <message>
        <source>The start of the text</source>
        <translation>Начало текста</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>It cannot be read like this.</source>
        <translation>Так прочитать не удаётся.</translation>
    </message>
    <message>
        <source>Test case</source>
        <translation>Набор данных</translation>
    </message>
</context>
<context>
    <name>nimbridge::Learning</name>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Обучение</translation>
    </message>
    <message>
        <source>The &amp;course</source>
        <translation>&amp;Курс</translation>
    </message>
    <message>
        <source>C&amp;ontinue the course</source>
        <translation>&amp;Продолжить курс</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>&amp;Reset progress…</source>
        <translation>&amp;Сбросить результаты…</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>Сброс результатов</translation>
    </message>
    <message>
        <source>Forget every solved exercise, score and level? This cannot be undone.</source>
        <translation>Стереть все сведения о решённых задачах, счёте и уровнях? Отменить это будет нельзя.</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>Пройти курс</translation>
    </message>
    <message>
        <source>Exercises solved: %1 of %2</source>
        <translation>Решено задач: %1 из %2</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Endless exercises, with hints</source>
        <translation>Сколько угодно задач с подсказками</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, уровень %2</translation>
    </message>
    <message>
        <source>&amp;Begin the course</source>
        <translation>&amp;Начать курс</translation>
    </message>
    <message>
        <source>Nineteen lessons, from no knowledge</source>
        <translation>Девятнадцать уроков с нуля</translation>
    </message>
</context>
<context>
    <name>nimbridge::LessonDialog</name>
    <message>
        <source>Export the lesson</source>
        <translation>Экспорт урока</translation>
    </message>
    <message>
        <source>Slides, as PDF</source>
        <translation>Слайды, PDF</translation>
    </message>
    <message>
        <source>Slides, as LaTeX for beamer</source>
        <translation>Слайды, LaTeX для beamer</translation>
    </message>
    <message>
        <source>A4 handout, as PDF</source>
        <translation>Конспект A4, PDF</translation>
    </message>
    <message>
        <source>A4 handout, as LaTeX</source>
        <translation>Конспект A4, LaTeX</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Page of the preview</source>
        <translation>Страница предпросмотра</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Рисуем…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
    <message>
        <source>For students: no notes, and no answers to exercises</source>
        <translation>Для студентов: без заметок и ответов к задачам</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>With the speaker’s notes</source>
        <translation>С заметками докладчика</translation>
    </message>
    <message>
        <source>Web page, for any browser</source>
        <translation>Веб-страница для любого браузера</translation>
    </message>
    <message>
        <source>One file that steps through these pages, and marks the exercises unless their answers are hidden.</source>
        <translation>Один файл: листает эти страницы по шагам и проверяет упражнения, если ответы не скрыты.</translation>
    </message>
</context>
<context>
    <name>nimbridge::LessonEditor</name>
    <message>
        <source>Title of the lesson</source>
        <translation>Название урока</translation>
    </message>
    <message>
        <source>See the lesson as a student will</source>
        <translation>Посмотреть урок глазами студента</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Summary of the lesson…</source>
        <translation>Аннотация урока…</translation>
    </message>
    <message>
        <source>What students read before the first page</source>
        <translation>Что студенты читают перед первой страницей</translation>
    </message>
    <message>
        <source>That change was taken back.</source>
        <translation>Это изменение отменено.</translation>
    </message>
    <message>
        <source>Pictures are kept in the lesson’s folder, so save the lesson first.</source>
        <translation>Рисунки хранятся в папке урока, поэтому сначала сохраните урок.</translation>
    </message>
    <message>
        <source>Add page</source>
        <translation>Добавить страницу</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Solver’s words without the theory</source>
        <translation>Пояснения программы без теории</translation>
    </message>
    <message>
        <source>A further beat of this page</source>
        <translation>Следующий абзац со своей доской</translation>
    </message>
    <message>
        <source>this</source>
        <translation>это</translation>
    </message>
    <message>
        <source>First highlight the things on the board, with Mark.</source>
        <translation>Сначала выделите объекты на доске: кнопка «Метки».</translation>
    </message>
</context>
<context>
    <name>nimbridge::LessonPage</name>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Practise this topic</source>
        <translation>Тренировка по теме</translation>
    </message>
    <message>
        <source>Page of the lesson</source>
        <translation>Страница урока</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Юникод</translation>
    </message>
    <message>
        <source>Read the lesson’s file again</source>
        <translation>Заново прочитать файл урока</translation>
    </message>
    <message>
        <source>Set the board up as the lesson has it</source>
        <translation>Вернуть доску к позиции из урока</translation>
    </message>
    <message>
        <source>This lesson cannot be opened</source>
        <translation>Не удаётся открыть этот урок</translation>
    </message>
    <message>
        <source>Mend the file and save it, and then press Reload.</source>
        <translation>Исправьте и сохраните файл, затем нажмите «Обновить».</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Copy and edit</source>
        <translation>Править копию</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>Править урок</translation>
    </message>
    <message>
        <source>Slides and handout…</source>
        <translation>Слайды и конспект…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>%1 (answer shown)</source>
        <translation>%1 (ответ показан)</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Другая позиция</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>✓ %1 (hint or retry)</source>
        <translation>✓ %1 (с подсказкой или не сразу)</translation>
    </message>
</context>
<context>
    <name>nimbridge::LessonText</name>
    <message>
        <source>The glossary has no such term.</source>
        <translation>В словаре нет такого термина.</translation>
    </message>
    <message>
        <source>Copy the %1</source>
        <translation>Копировать %1</translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ Скопировано</translation>
    </message>
</context>
<context>
    <name>nimbridge::MainWindow</name>
    <message>
        <source>pasted text</source>
        <translation>вставленный текст</translation>
    </message>
    <message>
        <source>The language will change at the next start.</source>
        <translation>Язык изменится при следующем запуске.</translation>
    </message>
    <message>
        <source>The computer’s reply will wait for the next press.</source>
        <translation>Компьютер будет отвечать по следующему нажатию.</translation>
    </message>
    <message>
        <source>The computer will reply at once.</source>
        <translation>Компьютер будет отвечать сразу.</translation>
    </message>
</context>
<context>
    <name>nimbridge::MarkBar</name>
    <message>
        <source>Highlight</source>
        <translation>Маркер</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Надпись</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Перо</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Tree A</source>
        <translation>Дерево A</translation>
    </message>
    <message>
        <source>Tree B</source>
        <translation>Дерево B</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>nimbridge::ModeBar</name>
    <message>
        <source>Merge reorderings</source>
        <translation>Без перестановок</translation>
    </message>
    <message>
        <source>State graph</source>
        <translation>Граф позиций</translation>
    </message>
    <message>
        <source>Show positions that differ only in the order of their heaps as one vertex</source>
        <translation>Объединять в одну вершину позиции, которые отличаются лишь порядком куч</translation>
    </message>
    <message>
        <source>Open the graph of all the positions that play can reach</source>
        <translation>Открыть граф всех позиций, достижимых в игре</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Label it</source>
        <translation>Разметка</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Open the values of this rule as a chart and a table, and test a guess</source>
        <translation>Открыть график и таблицу значений для этого правила и проверить гипотезу</translation>
    </message>
    <message>
        <source>Choose what the board shows</source>
        <translation>Выберите, что показывает доска</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Contracted</source>
        <translation>Стянутый</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Оба</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Деревья</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Выигрышные ходы</translation>
    </message>
    <message>
        <source>Edge numbers</source>
        <translation>Номера рёбер</translation>
    </message>
    <message>
        <source>Moves left</source>
        <translation>Ходов до конца</translation>
    </message>
    <message>
        <source>Chart under the board</source>
        <translation>График под доской</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Слои</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Draw your own highlights, arrows and labels on the board</source>
        <translation>Свои выделения, стрелки и надписи на доске</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Сравнить…</translation>
    </message>
</context>
<context>
    <name>nimbridge::NewPages</name>
    <message>
        <source>New lesson</source>
        <translation>Новый урок</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>Новая страница</translation>
    </message>
    <message>
        <source>Text alone</source>
        <translation>Только текст</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>More text for the same board</source>
        <translation>Ещё текст к той же доске</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Добавить рисунок</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Рисунки</translation>
    </message>
    <message>
        <source>The picture could not be copied into the lesson’s folder.</source>
        <translation>Не удалось скопировать рисунок в папку урока.</translation>
    </message>
</context>
<context>
    <name>nimbridge::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation>ЗАМЕТКИ</translation>
    </message>
    <message>
        <source>Your own notes, which are saved with the document and stay off the class’s screen</source>
        <translation>Ваши заметки: они сохраняются с документом и не видны на экране аудитории</translation>
    </message>
    <message>
        <source>There are no notes here.</source>
        <translation>Здесь нет заметок.</translation>
    </message>
</context>
<context>
    <name>nimbridge::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>nimbridge::OpenActions</name>
    <message>
        <source>Clear the list</source>
        <translation>Очистить список</translation>
    </message>
    <message>
        <source>Graphs and positions</source>
        <translation>Графы и позиции</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
</context>
<context>
    <name>nimbridge::Outlets</name>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Рисунок скопирован в буфер обмена.</translation>
    </message>
    <message>
        <source>The figure has gone to the printer.</source>
        <translation>Рисунок отправлен на печать.</translation>
    </message>
</context>
<context>
    <name>nimbridge::PageForm</name>
    <message>
        <source>Title of the page</source>
        <translation>Заголовок страницы</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>What the class reads. Use **bold**, lists with -, and formulas such as $a_1 \oplus a_2$.</source>
        <translation>Текст для аудитории. Допустимы **жирный шрифт**, списки через - и формулы вроде $a_1 \oplus a_2$.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Notes, for your screen only</source>
        <translation>Заметки, только для вашего экрана</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Your own hints, one on each line</source>
        <translation>Ваши подсказки, по одной в строке</translation>
    </message>
    <message>
        <source>Words added to the question</source>
        <translation>Дополнение к вопросу</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>THE BOARD OPENS</source>
        <translation>ВИД ДОСКИ ПРИ ОТКРЫТИИ</translation>
    </message>
    <message>
        <source>The class moves first, and the computer replies.</source>
        <translation>Первой ходит аудитория, а компьютер отвечает.</translation>
    </message>
    <message>
        <source>Say who wins</source>
        <translation>Сказать, кто выигрывает</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>Найти выигрышный ход</translation>
    </message>
    <message>
        <source>Count the winning moves</source>
        <translation>Сосчитать выигрышные ходы</translation>
    </message>
    <message>
        <source>Beat the computer</source>
        <translation>Обыграть компьютер</translation>
    </message>
    <message>
        <source>Find the value</source>
        <translation>Найти значение</translation>
    </message>
    <message>
        <source>Classify the game</source>
        <translation>Определить класс игры</translation>
    </message>
    <message>
        <source>Label every vertex P or N</source>
        <translation>Пометить каждую вершину как P или N</translation>
    </message>
    <message>
        <source>Give every vertex its value</source>
        <translation>Указать значение каждой вершины</translation>
    </message>
    <message>
        <source>One paragraph for each press</source>
        <translation>По абзацу за нажатие</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Рисунок…</translation>
    </message>
    <message>
        <source>Remove what the page claims</source>
        <translation>Убрать утверждения страницы</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>Для игры</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Как есть</translation>
    </message>
    <message>
        <source>As an exercise</source>
        <translation>Как задача</translation>
    </message>
    <message>
        <source>Show who wins, and why</source>
        <translation>Показать, кто выигрывает и почему</translation>
    </message>
    <message>
        <source>The clicker goes on through the steps</source>
        <translation>Пульт листает шаги разбора</translation>
    </message>
    <message>
        <source>Its reply waits for the next press</source>
        <translation>Ответный ход — по нажатию</translation>
    </message>
    <message>
        <source>Point at what is highlighted</source>
        <translation>Ссылка на выделенное</translation>
    </message>
    <message>
        <source>A term of the glossary</source>
        <translation>Термин из словаря</translation>
    </message>
    <message>
        <source>Colour two trees or sets</source>
        <translation>Раскрасить два дерева или множества</translation>
    </message>
    <message>
        <source>Give a formula for the value</source>
        <translation>Найти формулу значения</translation>
    </message>
    <message>
        <source>Give a condition for losing</source>
        <translation>Найти условие проигрыша</translation>
    </message>
    <message>
        <source>Build a position</source>
        <translation>Построить позицию</translation>
    </message>
    <message>
        <source>Reduce it to Nim</source>
        <translation>Свести к ниму</translation>
    </message>
    <message>
        <source>Find the false step</source>
        <translation>Найти неверный шаг</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Вставить</translation>
    </message>
</context>
<context>
    <name>nimbridge::PageList</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>nimbridge::PageLooks</name>
    <message>
        <source>The text does not fit the stage at its least size, and would come in parts. Shorten it, or move some to a new page.</source>
        <translation>Текст не помещается на экране даже при наименьшем шрифте и будет показан по частям. Сократите его или перенесите часть на новую страницу.</translation>
    </message>
    <message>
        <source>A formula or a table is too wide for the stage, and would be too small for the back row.</source>
        <translation>Формула или таблица слишком широка для экрана, и с последнего ряда её будет не прочесть.</translation>
    </message>
    <message>
        <source>Two stars make italics of what is between them. For a product or a nimber, write $2*3$ or $*2$.</source>
        <translation>Текст между двумя звёздочками становится курсивом. Для произведения или нимбера пишите $2*3$ или $*2$.</translation>
    </message>
</context>
<context>
    <name>nimbridge::PositionBar</name>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Type a position, such as nim 3 4 5, and press Enter</source>
        <translation>Введите позицию, например nim 3 4 5, и нажмите Enter</translation>
    </message>
    <message>
        <source>This position is too long to show. Edit ▸ Copy copies it.</source>
        <translation>Позиция слишком длинна для показа. Скопировать её: Правка ▸ Копировать.</translation>
    </message>
</context>
<context>
    <name>nimbridge::PositionRow</name>
    <message>
        <source>Column %1: %2</source>
        <translation>Столбец %1: %2</translation>
    </message>
</context>
<context>
    <name>nimbridge::PracticePage</name>
    <message>
        <source>Topic</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2.</source>
        <translation>Верно с первой попытки: %1 из %2.</translation>
    </message>
    <message>
        <source>The next exercise is at level %1.</source>
        <translation>Уровень следующей задачи: %1.</translation>
    </message>
    <message>
        <source>In a row: %1.</source>
        <translation>Подряд: %1.</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Skip this exercise</source>
        <translation>Пропустить задачу</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
</context>
<context>
    <name>nimbridge::Preferences</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>Для &amp;печати</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>&amp;Размер текста</translation>
    </message>
    <message>
        <source>&amp;Small</source>
        <translation>&amp;Мелкий</translation>
    </message>
    <message>
        <source>&amp;Medium</source>
        <translation>&amp;Средний</translation>
    </message>
    <message>
        <source>&amp;Large</source>
        <translation>&amp;Крупный</translation>
    </message>
    <message>
        <source>&amp;Very large</source>
        <translation>&amp;Очень крупный</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>&amp;Медленная</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Обычная</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>&amp;Быстрая</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Выключена</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>The system’s</source>
        <translation>Системный</translation>
    </message>
    <message>
        <source>Some settings in “%1” are damaged, so the usual ones stand in for them.</source>
        <translation>Некоторые настройки в «%1» повреждены, поэтому вместо них действуют стандартные.</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so settings will not be kept.</source>
        <translation>Запись в «%1» невозможна, поэтому настройки не сохранятся.</translation>
    </message>
</context>
<context>
    <name>nimbridge::Presenter</name>
    <message>
        <source>Presenting</source>
        <translation>Идёт показ</translation>
    </message>
</context>
<context>
    <name>nimbridge::ProgressStore</name>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>Ваши результаты не сохраняются. %1</translation>
    </message>
</context>
<context>
    <name>nimbridge::PuzzleForm</name>
    <message>
        <source>The steps of the argument, one on each line</source>
        <translation>Шаги рассуждения, по одному в строке</translation>
    </message>
    <message>
        <source>The family, such as take(1..3) n</source>
        <translation>Семейство, например take(1..3) n</translation>
    </message>
    <message>
        <source>The property, such as loses and count == 3</source>
        <translation>Свойство, например loses and count == 3</translation>
    </message>
    <message>
        <source>A right answer, such as n % 4</source>
        <translation>Верный ответ, например n % 4</translation>
    </message>
    <message>
        <source>A position that has it</source>
        <translation>Позиция с этим свойством</translation>
    </message>
    <message>
        <source>The number of the first false step</source>
        <translation>Номер первого неверного шага</translation>
    </message>
    <message>
        <source>Why it is false</source>
        <translation>Почему он неверен</translation>
    </message>
</context>
<context>
    <name>nimbridge::ReasonPanel</name>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>WHY</source>
        <translation>ПОЧЕМУ</translation>
    </message>
    <message>
        <source>SO FAR</source>
        <translation>УЖЕ ИЗВЕСТНО</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>Выигрышные ходы</translation>
    </message>
    <message>
        <source>EVERY MOVE WINS</source>
        <translation>ЛЮБОЙ ХОД ВЫИГРЫВАЕТ</translation>
    </message>
    <message>
        <source>THE FIRST %1 WINNING MOVES</source>
        <translation>ВЫИГРЫШНЫЕ: ПЕРВЫЕ %1</translation>
    </message>
    <message>
        <source>WINNING MOVES</source>
        <translation>ВЫИГРЫШНЫЕ ХОДЫ</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Поиск решения…</translation>
    </message>
    <message>
        <source>The winner is unknown</source>
        <translation>Победитель неизвестен</translation>
    </message>
    <message>
        <source>Reveal the verdict</source>
        <translation>Показать исход</translation>
    </message>
    <message>
        <source>Reveal the reason</source>
        <translation>Показать объяснение</translation>
    </message>
    <message>
        <source>Reveal the move</source>
        <translation>Показать ход</translation>
    </message>
    <message>
        <source>HINT</source>
        <translation>ПОДСКАЗКА</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Who wins, and why?</source>
        <translation>Кто выиграет и почему?</translation>
    </message>
    <message>
        <source>RULES</source>
        <translation>ПРАВИЛА</translation>
    </message>
    <message>
        <source>Show the winning moves</source>
        <translation>Показать выигрышные ходы</translation>
    </message>
</context>
<context>
    <name>nimbridge::RuleDialog</name>
    <message>
        <source>Write a rule</source>
        <translation>Написать правило</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>Начать с примера</translation>
    </message>
    <message>
        <source>Rule and position</source>
        <translation>Правило и позиция</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>ХОДЫ</translation>
    </message>
    <message>
        <source>THERE IS NO MOVE</source>
        <translation>ХОДОВ НЕТ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Tabulate</source>
        <translation>Составить таблицу</translation>
    </message>
</context>
<context>
    <name>nimbridge::SaveDialog</name>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>This also writes “%1”, which is already there. Replace it?</source>
        <translation>Будет записан и файл «%1», который уже существует. Заменить его?</translation>
    </message>
</context>
<context>
    <name>nimbridge::SetupDialog</name>
    <message>
        <source>Misère: whoever cannot move wins</source>
        <translation>Мизер: кто не может сделать ход, выигрывает</translation>
    </message>
    <message>
        <source>Add another game to the sum</source>
        <translation>Добавить игру в сумму</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Задать</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Задать игру</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Parts in one move, at most</source>
        <translation>Слагаемых за ход, не более</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>nimbridge::Slides</name>
    <message>
        <source>The move that threw the win away here: %1</source>
        <translation>Ход, которым здесь упущен выигрыш: %1</translation>
    </message>
    <message>
        <source>The computer’s move: %1</source>
        <translation>Ход компьютера: %1</translation>
    </message>
    <message>
        <source>Winning moves: %1</source>
        <translation>Выигрышные ходы: %1</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1 выиграл</translation>
    </message>
    <message>
        <source>The computer has won</source>
        <translation>Компьютер выиграл</translation>
    </message>
    <message>
        <source>You have won</source>
        <translation>Вы выиграли</translation>
    </message>
    <message>
        <source>Guess the computer’s move</source>
        <translation>Угадайте ход компьютера</translation>
    </message>
    <message>
        <source>Computer’s move (%1)</source>
        <translation>Ход компьютера (%1)</translation>
    </message>
    <message>
        <source>Your move (%1)</source>
        <translation>Ваш ход (%1)</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Ходит %1</translation>
    </message>
    <message>
        <source>The last move: %1</source>
        <translation>Последний ход: %1</translation>
    </message>
    <message>
        <source>What will the computer play? The next press shows it.</source>
        <translation>Как ответит компьютер? Ход появится по следующему нажатию.</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Правка</translation>
    </message>
</context>
<context>
    <name>nimbridge::StartPage</name>
    <message>
        <source>Who wins, why, and the figure, for any position. Choose a board, or type a position above.</source>
        <translation>Кто выигрывает и почему — с рисунком, для любой позиции. Выберите игру или введите позицию выше.</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>НЕДАВНИЕ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>MORE GAMES</source>
        <translation>ЕЩЁ ИГРЫ</translation>
    </message>
    <message>
        <source>Your own rule…</source>
        <translation>Своё правило…</translation>
    </message>
</context>
<context>
    <name>nimbridge::StepBar</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Play steps</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Step of the explanation</source>
        <translation>Шаг разбора</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
</context>
<context>
    <name>nimbridge::StudyPage</name>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>Сейчас ход компьютера.</translation>
    </message>
    <message>
        <source>State graph</source>
        <translation>Граф позиций</translation>
    </message>
    <message>
        <source>This step only shows a move. Go on to the last step to play.</source>
        <translation>Этот шаг лишь показывает ход. Чтобы играть, перейдите к последнему шагу.</translation>
    </message>
    <message>
        <source>Press “Start again” to try another move.</source>
        <translation>Нажмите «Заново», чтобы попробовать другой ход.</translation>
    </message>
    <message>
        <source>Finish the move</source>
        <translation>Завершить ход</translation>
    </message>
    <message>
        <source>Let it move</source>
        <translation>Пусть ходит</translation>
    </message>
    <message>
        <source>Answers are hidden. Press PageDown to go through the steps, or R to reveal more.</source>
        <translation>Ответы скрыты. Нажмите PageDown, чтобы пройти по шагам, или R, чтобы открыть больше.</translation>
    </message>
</context>
<context>
    <name>nimbridge::ToolRow</name>
    <message>
        <source>Keep vertices on a grid</source>
        <translation>Привязывать вершины к сетке</translation>
    </message>
    <message>
        <source>Lay the graph out again</source>
        <translation>Заново расположить вершины графа</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Рисовать</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Terminals</source>
        <translation>Полюсы</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Фишки</translation>
    </message>
    <message>
        <source>P or N</source>
        <translation>P или N</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Click to add a vertex, drag to add an edge, Shift-drag to move.</source>
        <translation>Щелчок — вершина, перетаскивание — ребро, с Shift — сдвиг.</translation>
    </message>
    <message>
        <source>Drag to move or to select, Shift-click to select more.</source>
        <translation>Перетаскивание — сдвиг или выбор, Shift+щелчок — выбрать ещё.</translation>
    </message>
    <message>
        <source>Click the first terminal, Shift-click the second.</source>
        <translation>Щелчок — первый полюс, Shift+щелчок — второй.</translation>
    </message>
    <message>
        <source>Click to add a token, Shift-click to remove one.</source>
        <translation>Щелчок — добавить фишку, Shift+щелчок — убрать.</translation>
    </message>
    <message>
        <source>Click a vertex and type its value.</source>
        <translation>Щёлкните по вершине и введите её значение.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Уложить</translation>
    </message>
    <message>
        <source>Click a thing to highlight it, and again to take that back.</source>
        <translation>Щелчок выделяет объект, повторный щелчок снимает выделение.</translation>
    </message>
    <message>
        <source>Drag from the tail of the arrow to its head, or click each.</source>
        <translation>Проведите от начала стрелки к её концу или щёлкните по ним по очереди.</translation>
    </message>
    <message>
        <source>Click where a label is to stand, or click a label to change it.</source>
        <translation>Щёлкните там, где будет надпись, или по надписи, чтобы изменить её.</translation>
    </message>
    <message>
        <source>Drag to draw.</source>
        <translation>Рисуйте, удерживая кнопку мыши.</translation>
    </message>
    <message>
        <source>Click a mark, or drag over several.</source>
        <translation>Щёлкните по пометке или проведите по нескольким.</translation>
    </message>
    <message>
        <source>Click for the next label, or point and type P or L, N or W, or D.</source>
        <translation>Щелчок даёт следующую метку. Или наведите указатель и нажмите P или L, N или W, либо D.</translation>
    </message>
</context>
<context>
    <name>nimbridge::ValueGrid</name>
    <message>
        <source>Table of values</source>
        <translation>Таблица значений</translation>
    </message>
</context>
<context>
    <name>nimbridge::ValuesPage</name>
    <message>
        <source>All %1 pasted values agree with the table.</source>
        <translation>Все вставленные значения (всего их %1) совпадают с таблицей.</translation>
    </message>
    <message>
        <source>All %1 pasted values agree with the table if they start at heap 1, not 0.</source>
        <translation>Все вставленные значения (всего их %1) совпадают с таблицей, если начинать с кучи 1, а не 0.</translation>
    </message>
    <message>
        <source>The first difference is at heap %1: the pasted value is %2, and the true one is %3.</source>
        <translation>Первое расхождение — для кучи размера %1: вставлено значение %2, а верное — %3.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Play this heap</source>
        <translation>Играть с кучей</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Семейство</translation>
    </message>
    <message>
        <source>A position with letters, such as take(2..4) n or wythoff a b</source>
        <translation>Позиция с буквами, например take(2..4) n или wythoff a b</translation>
    </message>
    <message>
        <source>Compare with another rule</source>
        <translation>Сравнить с другим правилом</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>Копировать CSV</translation>
    </message>
    <message>
        <source>Compare the values on the clipboard with the true ones</source>
        <translation>Сравнить значения из буфера обмена с верными</translation>
    </message>
    <message>
        <source>How many values stand in a row</source>
        <translation>Число значений в строке</translation>
    </message>
    <message>
        <source>The first and the last heap to show, or one heap to go to</source>
        <translation>Первая и последняя кучи для показа или одна куча, к которой перейти</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Кучи</translation>
    </message>
    <message>
        <source>Show a tenth as many</source>
        <translation>Показать в десять раз меньше</translation>
    </message>
    <message>
        <source>Show ten times as many</source>
        <translation>Показать в десять раз больше</translation>
    </message>
    <message>
        <source>Type one heap, or the first and the last, as in 0..100.</source>
        <translation>Введите одну кучу или первую и последнюю, например 0..100.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>%1 (◆ is %2)</source>
        <translation>%1 (◆ — %2)</translation>
    </message>
    <message>
        <source>The period is proved</source>
        <translation>Период доказан</translation>
    </message>
    <message>
        <source>A period is observed</source>
        <translation>Период замечен</translation>
    </message>
    <message>
        <source>No period is seen</source>
        <translation>Период не найден</translation>
    </message>
    <message>
        <source>There is no table</source>
        <translation>Таблицы нет</translation>
    </message>
    <message>
        <source>There is no finished table to copy.</source>
        <translation>Нет готовой таблицы для копирования.</translation>
    </message>
    <message>
        <source>The values on show were copied.</source>
        <translation>Показанные значения скопированы.</translation>
    </message>
    <message>
        <source>Values can be checked only for a family with one letter.</source>
        <translation>Сверить значения можно только для семейства с одной буквой.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Сравнение…</translation>
    </message>
    <message>
        <source>The values are hidden</source>
        <translation>Значения скрыты</translation>
    </message>
    <message>
        <source>Reveal the values</source>
        <translation>Показать значения</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Кто выигрывает</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Показать доказательство</translation>
    </message>
    <message>
        <source>Build it bar by bar</source>
        <translation>Строить по столбику</translation>
    </message>
    <message>
        <source>Check copied values</source>
        <translation>Сверить из буфера</translation>
    </message>
    <message>
        <source>The dark cells are P. Point at a cell to light its options, the winning ones in green. Click it to play from it.</source>
        <translation>Тёмные клетки — P. Наведите указатель на клетку, чтобы подсветить её варианты; выигрышные будут зелёными. Щёлкните, чтобы сыграть из неё.</translation>
    </message>
</context>
<context>
    <name>nimbridge::WorksheetDialog</name>
    <message>
        <source>Open in a tab</source>
        <translation>Открыть во вкладке</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Save with the key…</source>
        <translation>Сохранить с ответами…</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Листок с задачами</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Любой</translation>
    </message>
    <message>
        <source>The first player wins</source>
        <translation>Первый игрок выигрывает</translation>
    </message>
    <message>
        <source>The second player wins</source>
        <translation>Второй игрок выигрывает</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>LaTeX document</source>
        <translation>Документ LaTeX</translation>
    </message>
    <message>
        <source>A TikZ picture for each problem</source>
        <translation>Рисунок TikZ к каждой задаче</translation>
    </message>
    <message>
        <source>An SVG drawing for each problem</source>
        <translation>Рисунок SVG к каждой задаче</translation>
    </message>
    <message>
        <source>Print, in grey</source>
        <translation>Для печати, серая</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>The problem to open</source>
        <translation>Какую задачу открыть</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Page of the preview</source>
        <translation>Страница предпросмотра</translation>
    </message>
    <message>
        <source>The same from the command line</source>
        <translation>То же из командной строки</translation>
    </message>
    <message>
        <source>One family a line. Letters stand for numbers, and digraph and shannon make random graphs.</source>
        <translation>По одному семейству в строке. Буквы обозначают числа, а digraph и shannon дают случайные графы.</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Семейства</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>Число &amp;задач</translation>
    </message>
    <message>
        <source>S&amp;eed</source>
        <translation>Зерно &amp;генератора</translation>
    </message>
    <message>
        <source>&amp;Outcome</source>
        <translation>&amp;Исход</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Формат</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>the greatest number</source>
        <translation>верхней границы</translation>
    </message>
    <message>
        <source>the seed</source>
        <translation>зерна генератора</translation>
    </message>
    <message>
        <source>Making the problems…</source>
        <translation>Составление задач…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Saved the problems as %1 and the key as %2.</source>
        <translation>Задачи сохранены в %1, а ответы — в %2.</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Вариантов</translation>
    </message>
    <message>
        <source>Keep only problems of this level of practice, or harder</source>
        <translation>Оставить только задачи не ниже этого уровня тренировки</translation>
    </message>
    <message>
        <source>The paper that it is on</source>
        <translation>Вариант, в который входит задача</translation>
    </message>
    <message>
        <source>Put the board of the current tab in the place of this problem</source>
        <translation>Поставить на место этой задачи доску из текущей вкладки</translation>
    </message>
    <message>
        <source>Give up the changes made by hand, and draw the problems again</source>
        <translation>Отказаться от ручных правок и выбрать задачи заново</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>&amp;Заголовок</translation>
    </message>
    <message>
        <source>Numbers &amp;up to</source>
        <translation>Числа &amp;до</translation>
    </message>
    <message>
        <source>P&amp;apers</source>
        <translation>&amp;Вариантов</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>Change problem</source>
        <translation>Изменить задачу</translation>
    </message>
    <message>
        <source>of paper</source>
        <translation>варианта</translation>
    </message>
    <message>
        <source>Saved the set as %1. File ▸ Open… brings it back.</source>
        <translation>Набор сохранён как %1. Открыть его можно через «Файл ▸ Открыть…».</translation>
    </message>
    <message>
        <source>No command makes this set, since it was changed by hand.</source>
        <translation>Этот набор изменён вручную, поэтому команды для него нет.</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Take from the tab</source>
        <translation>Взять из вкладки</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Save the set…</source>
        <translation>Сохранить набор…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
</context>
<context>
    <name>nimbridge::Workspace</name>
    <message>
        <source>“%1” could not be opened again. %2</source>
        <translation>Не удалось снова открыть «%1». %2</translation>
    </message>
    <message>
        <source>Unsaved work was brought back. Its tab is marked with a dot.</source>
        <translation>Несохранённая работа восстановлена. Её вкладка отмечена точкой.</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>При сбое несохранённая работа будет потеряна. %1</translation>
    </message>
</context>
</TS>
