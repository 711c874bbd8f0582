#include "ui/render/drawing.h"
#include "ui/render/tex.h"

#include <QRegularExpression>

namespace nimbridge {

using namespace Qt::StringLiterals;

namespace {

bool needsUnicodeFonts(const QString& tex)
{
    return std::ranges::any_of(tex, [](QChar c) { return c.unicode() >= 0x80; });
}

/// Takes the first typeface that the system has.
QString fontChoice(const QString& body)
{
    const bool hasHan = std::ranges::any_of(body, [](QChar c) { return c.script() == QChar::Script_Han; });
    const QStringList faces = (hasHan ? u"WenQuanYi Micro Hei,Noto Sans CJK SC,Microsoft YaHei,PingFang SC,FandolHei"_s
                                      : u"Inter,Arial,DejaVu Sans"_s)
                                  .split(u',');
    QString tex = u"\\usepackage{fontspec}\n"_s;
    // It lets a line of Chinese break between any two characters.
    if (hasHan)
        tex += u"\\usepackage[english]{babel}\n\\babelprovide[import, onchar=ids]{chinese}\n"_s;
    for (const QString& face : faces.first(faces.size() - 1))
        tex += u"\\IfFontExistsTF{%1}{\\def\\nbface{%1}}{%\n"_s.arg(face);
    tex += u"\\def\\nbface{"_s + faces.back() + u'}' + QString(faces.size() - 1, u'}') + u'\n';
    return tex + u"\\setmainfont{\\nbface}[AutoFakeBold]\n\\setsansfont{\\nbface}[AutoFakeBold]\n"_s;
}

QString document(const QString& kind, const QString& preamble, const QString& body)
{
    const bool needsFonts = needsUnicodeFonts(body);
    return (needsFonts
                ? u"% !TeX program = lualatex\n% Compile with lualatex: pdflatex lacks some of these letters.\n"_s
                : u"% !TeX program = pdflatex\n"_s) +
           (u"\\documentclass"_s + kind) + u'\n' + (needsFonts ? fontChoice(body) : QString()) +
           u"\\usepackage{tikz}\n"_s + preamble + u"\\begin{document}\n"_s + body + u"\\end{document}\n"_s;
}

/// The height that a beamer frame has left for a picture, under its title and over the longest of the words.
QString roomOverWords(const std::vector<Still>& stills)
{
    constexpr double lettersInLine = 88;
    constexpr double lineShare = 0.05;
    qsizetype longest = 0;
    for (const Still& still : stills)
        longest = std::max(longest, still.words.size() + std::ranges::count(still.words, QChar::Script_Han,
                                                                            [](QChar c) { return c.script(); }));
    const double lines = std::ceil(static_cast<double>(longest) / lettersInLine);
    return decimal(std::max(0.3, 0.86 - lines * lineShare)) + u"*\\textheight"_s;
}

bool isDark(const FigureStyle& style)
{
    return style.theme.name() == ThemeName::Dark && !style.isTransparent;
}

QString beamerDocument(QString preamble, const FigureStyle& style, const QString& body)
{
    if (isDark(style))
        preamble += u"\\setbeamercolor{normal text}{fg=nbInk, bg=nbPaper}\n\\setbeamercolor{frametitle}{fg=nbInk}\n"_s;
    else if (style.theme.name() == ThemeName::Print)
        preamble += u"\\setbeamercolor{frametitle}{fg=black}\n"_s;
    return document(u"[aspectratio=169]{beamer}"_s, u"\\setbeamertemplate{navigation symbols}{}\n"_s + preamble, body);
}

/// Shrunk to the height if they need it.
QString wordsOfFrame(const SlideContent& slide, const QString& height, TexImages& images)
{
    const Caption& caption = slide.caption;
    QString tex = slide.place == CaptionPlace::Title
                      ? u"\\centering{\\LARGE\\bfseries "_s + texWords(caption.headline) + u"\\par}\\bigskip\n"_s
                      : QString();
    for (std::size_t i = 0; i < caption.prose.size(); ++i) {
        const QString paragraph = texProse(caption.prose[i], u"0.5\\textheight"_s, images);
        tex += slide.isGradual ? u"\\uncover<%1->{%2}%\n"_s.arg(QString::number(i + 2), paragraph) : paragraph;
    }
    QString text = caption.lead.isEmpty() ? QString() : u"\\textbf{"_s + texWords(caption.lead) + u"}\\par\n"_s;
    for (const QString& line : caption.text.split(u'\n', Qt::SkipEmptyParts))
        text += texWords(line) + u"\\par\n"_s;
    if (!text.isEmpty())
        tex += (slide.isGradual ? u"\\uncover<%1->"_s.arg(caption.prose.size() + 1) : QString()) +
               u"{\\footnotesize "_s + text + u"}%\n"_s;
    const qsizetype length = spokenText(caption.prose).size() + caption.text.size();
    const qsizetype room = slide.place < CaptionPlace::Whole ? 300 : 700;
    return u"\\nbfit{"_s + height + u"}{"_s +
           (length > 2 * room ? u"\\scriptsize "_s
            : length > room   ? u"\\footnotesize "_s
                              : u""_s) +
           tex + u"}%\n"_s;
}

QString frameOfSlide(const SlideContent& slide, const FigureStyle& style, TexImages& images)
{
    const auto board = [&](const QString& tallest) {
        return u"{\\centering\n"_s + tikzPicture(boardWithFigure(slide), style, slide.names, tallest) + u"\\par}\n"_s;
    };
    QString tex = slide.place == CaptionPlace::Title
                      ? u"\\begin{frame}\\relax\n"_s
                      : u"\\begin{frame}[t]{"_s + texWords(slide.caption.headline) + u"}\\relax\n"_s;
    if (slide.place == CaptionPlace::Beside)
        tex += u"\\begin{columns}[T, onlytextwidth]\n\\column{0.38\\textwidth}\n"_s +
               wordsOfFrame(slide, u"0.76\\textheight"_s, images) + u"\\column{0.59\\textwidth}\n"_s +
               board(u"0.76*\\textheight"_s) + u"\\end{columns}\n"_s;
    else if (slide.place == CaptionPlace::Under)
        tex += board(u"0.5*\\textheight"_s) + wordsOfFrame(slide, u"0.25\\textheight"_s, images);
    else
        tex += wordsOfFrame(slide, u"0.76\\textheight"_s, images);
    for (const QString& line : slide.notes.split(u'\n', Qt::SkipEmptyParts))
        tex += u"\\note{"_s + texWords(line) + u"\\par}\n"_s;
    return tex + u"\\end{frame}\n\n"_s;
}

} // namespace

QString tikzFile(const Picture& picture, const FigureStyle& style, const VertexNames& names)
{
    const QString body = tikzPicture(picture, style, names, u"0.75*\\textheight"_s);
    const QString engine =
        needsUnicodeFonts(body)
            ? u"% Needs lualatex with fontspec, or other fonts for the letters that are not Latin.\n"_s
            : u""_s;
    return engine +
           u"% A figure from Nimbridge. Load tikz and \\input this file. It shrinks to fit; set \\nbscale to choose "_s
           u"its size.\n"_s
           u"\\begingroup\n"_s +
           tikzStyles({&picture}, style) + body + u"\\endgroup\n"_s;
}

QString texFigure(const Picture& picture, const FigureStyle& style, const VertexNames& names)
{
    return document(
        u"{article}"_s, tikzStyles({&picture}, style) + u"\\newsavebox\\nbfigure\n"_s,
        u"\\begin{lrbox}{\\nbfigure}%\n"_s + tikzPicture(picture, style, names, {}) +
            u"\\end{lrbox}\n"_s
            u"% The page is cut to the figure.\n"_s
            u"\\ifdefined\\pdfpagewidth \\let\\pagewidth\\pdfpagewidth \\let\\pageheight\\pdfpageheight \\fi\n"_s
            u"\\pagewidth=\\wd\\nbfigure \\pageheight=\\ht\\nbfigure \\hoffset=-1in \\voffset=-1in\n"_s
            u"\\shipout\\box\\nbfigure\n"_s);
}

QString texOverlays(const std::vector<Still>& stills, const FigureStyle& style, const VertexNames& names)
{
    // Beamer reads a whole frame once for each of its overlays, so a long run is cut into several frames.
    constexpr std::size_t mostItemsInFrame = 6000;
    const std::size_t mostOverlays =
        std::clamp<std::size_t>(mostItemsInFrame / (stills.front().picture.items.size() + 1), 1, 20);
    const QString tallest = roomOverWords(stills);
    std::vector<const Picture*> pictures;
    QString body;
    for (std::size_t i = 0; i < stills.size(); ++i) {
        pictures.push_back(&stills[i].picture);
        if (i % mostOverlays == 0)
            body += u"\\begin{frame}[t]{"_s + texText(style.title) + u"}\n"_s;
        body += u"\\only<"_s + QString::number(i % mostOverlays + 1) + u">{{\\centering\n"_s +
                tikzPicture(stills[i].picture, style, names, tallest) + u"\\par}\\footnotesize\n"_s +
                texWords(stills[i].words) + u"\\par}%\n"_s;
        if ((i + 1) % mostOverlays == 0 || i + 1 == stills.size())
            body += u"\\end{frame}\n"_s;
    }
    return beamerDocument(tikzStyles(pictures, style), style, body);
}

QString texSlides(const std::vector<SlideContent>& slides, const FigureStyle& style, TexImages& images)
{
    std::vector<const Picture*> pictures;
    QString body;
    for (const SlideContent& slide : slides) {
        pictures.insert(pictures.end(), {&slide.board, &slide.caption.figure});
        body += frameOfSlide(slide, style, images);
    }
    const QString fit = uR"(% Shrinks words that are taller than the given height.
\newsavebox\nbwords
\newcommand\nbfit[2]{\sbox\nbwords{\begin{minipage}[t]{\linewidth}\vspace{0pt}\raggedright #2\end{minipage}}%
  \ifdim\dimexpr\ht\nbwords+\dp\nbwords\relax>#1\resizebox*{!}{#1}{\usebox\nbwords}\else\usebox\nbwords\fi}
\usefonttheme[onlymath]{serif}
% Any notes of the speaker's are shown by \setbeameroption{show notes}.
)"_s;
    return beamerDocument(tikzStyles(pictures, style) + texProseMacros() + fit, style, body);
}

QString texArticle(const std::vector<Block>& blocks, const FigureStyle& style, TexImages* images)
{
    // Longer text may not fit one page, and so is left free to break.
    constexpr qsizetype mostKeptTogether = 1500;
    std::vector<const Picture*> pictures;
    QString body;
    for (const auto& [heading, above, picture, below, space, prose, isTitle, names] : blocks) {
        const auto paragraphs = [](const QStringList& texts) {
            QString tex;
            for (const QString& text : texts)
                tex += texWords(text) + u"\\par\n"_s;
            return tex;
        };
        QString tex = heading.isEmpty() ? QString()
                                        : (isTitle ? u"{\\Large"_s : u"{"_s) + u"\\bfseries "_s + texWords(heading) +
                                              u"\\par}\\smallskip\n"_s;
        for (const Paragraph& paragraph : prose)
            tex += texProse(paragraph, u"0.25\\textheight"_s, *images);
        tex += paragraphs(above);
        if (!picture.items.empty()) {
            pictures.push_back(&picture);
            tex += u"{\\centering\n"_s + tikzPicture(picture, style, names, u"0.3*\\textheight"_s) + u"\\par}\n"_s;
        }
        tex += paragraphs(below);
        if (space > 0)
            tex += u"\\vspace*{"_s + decimal(space * 0.75, 0) + u"pt}\n"_s;
        if (isTitle)
            body +=
                u"\\newpage\\setcounter{page}{1}\\thispagestyle{plain}\\pagestyle{myheadings}\\markright{%1}\n"_s.arg(
                    texLiteral(shownText(heading).left(80)));
        const bool isShort =
            std::ranges::count(prose, Paragraph::Kind::Image, &Paragraph::kind) < 2 && prose.size() < 20 &&
            spokenText(prose).size() + heading.size() + (above + below).join(u' ').size() <= mostKeptTogether;
        body += isShort
                    ? u"\\begin{minipage}{\\linewidth}\\raggedright\n"_s + tex + u"\\end{minipage}\\par\\bigskip\n\n"_s
                    : tex + u"\\bigskip\n\n"_s;
    }
    return document(u"[a4paper]{article}"_s,
                    u"\\usepackage[margin=2cm]{geometry}\n\\setlength\\parindent{0pt}\n\\raggedright\n"_s +
                        tikzStyles(pictures, style) + (images ? texProseMacros() : QString()),
                    body);
}

} // namespace nimbridge
