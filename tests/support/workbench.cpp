#include "tests/support/workbench.h"

#include "core/play/study.h"
#include "tests/support/helpers.h"
#include "ui/games/layout.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QXmlStreamReader>

namespace nimbridge::test {
namespace {

[[noreturn]] void fail(const QString& cause)
{
    throw std::runtime_error(cause.toStdString());
}

} // namespace

QByteArray Workbench::read(const QString& name) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::ReadOnly))
        fail("cannot read " + name);
    return file.readAll();
}

void Workbench::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        fail("cannot write " + name);
}

QStringList Workbench::files() const
{
    return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name);
}

Workbench::Outcome Workbench::attempt(const QString& program, const QStringList& arguments, const QString& locale) const
{
    constexpr int patience = 240'000;
    needProgram(program);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", locale);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(program, arguments);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString Workbench::run(const QString& program, const QStringList& arguments, const QString& locale) const
{
    const auto [status, out, err] = attempt(program, arguments, locale);
    if (status != 0)
        fail(QString("%1 %2 gave %3: %4")
                 .arg(program, arguments.join(' '), QString::number(status),
                      (err + out.mid(out.indexOf("\n!") + 1).left(300)).simplified()));
    return out;
}

void Workbench::exportAs(const QString& name, const QStringList& arguments) const
{
    run(PROGRAM, QStringList{"export", "-o", name} + arguments);
}

QString Workbench::positionIn(const QString& name) const
{
    return QJsonDocument::fromJson(run(PROGRAM, {"solve", "--json", "--file", name}).toUtf8())["position"].toString();
}

QString Workbench::compile(const QString& name, const QString& engine) const
{
    run(engine, {"-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name}, "C.UTF-8");
    const QString log = read(name.chopped(4) + ".log");
    for (const char* fault : {"Missing character", "Overfull"}) {
        if (log.contains(fault))
            fail(name + ": " + log.mid(log.indexOf(fault), 200).simplified());
    }
    return name.chopped(4) + ".pdf";
}

QStringList Workbench::pagesOf(const QString& pdf) const
{
    QStringList pages = run("pdftotext", {"-raw", "-enc", "UTF-8", pdf, "-"}).split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

QStringList Workbench::textsOf(const QString& svg) const
{
    QStringList texts;
    QXmlStreamReader xml(read(svg));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            texts += xml.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    if (xml.hasError())
        fail(svg + ": " + xml.errorString());
    return texts;
}

QImage Workbench::render(const QString& name) const
{
    if (name.endsWith(".svg"))
        run("rsvg-convert", {"-o", "rendered.png", name});
    else if (name.endsWith(".pdf") || name.endsWith(".tex"))
        run("pdftoppm", {"-png", "-singlefile", "-r", "96", name.endsWith(".tex") ? compile(name) : name, "rendered"});
    else
        return QImage(path(name));
    return QImage(path("rendered.png"));
}

Document lessonOn(const QString& text)
{
    Budget unlimited;
    Study study(position(text), layOut(*position(text), unlimited));
    for (int moves = 0; moves < 2; ++moves) {
        if (!applyNow(study, Play{movesOf(*study.document().position()).at(0)}))
            throw std::runtime_error("a listed move is illegal");
    }
    Document document = study.document();
    document.cursor = 1;
    document.notes = "Ответ: 必胜 --> 100%";
    for (auto& [term, places] : document.layout) {
        VertexPlaces moved = *places;
        moved.front() += {-33, 17};
        places = std::make_shared<const VertexPlaces>(moved);
    }
    return document;
}

QRect inkOf(const QImage& image)
{
    QRect ink;
    // The last row and column of a rendered page may be only partly covered by it.
    for (int y = 1; y + 1 < image.height(); ++y) {
        for (int x = 1; x + 1 < image.width(); ++x)
            ink |= image.pixel(x, y) == image.pixel(1, 1) ? QRect() : QRect(x, y, 1, 1);
    }
    return ink;
}

} // namespace nimbridge::test
