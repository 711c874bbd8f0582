#pragma once

#include "core/play/document.h"

#include <QImage>
#include <QStringList>
#include <QTemporaryDir>

namespace nimbridge::test {

/// A temporary folder in which the real program, and the programs that read its exports, are run with no display.
/// A program that should succeed and does not throws, which fails the test.
class Workbench {
public:
    struct Outcome {
        int status;
        QString out;
        QString err;
    };

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& bytes) const;
    QStringList files() const;

    Outcome attempt(const QString& program, const QStringList& arguments, const QString& locale = "C") const;
    /// Gives the standard output.
    QString run(const QString& program, const QStringList& arguments, const QString& locale = "C") const;
    void exportAs(const QString& name, const QStringList& arguments) const;
    /// The position that a file opens as.
    QString positionIn(const QString& name) const;

    /// Compiles NAME.tex and gives the name of the PDF. A missing character or an overfull box counts as a failure.
    QString compile(const QString& name, const QString& engine = "pdflatex") const;
    /// One text for each page.
    QStringList pagesOf(const QString& pdf) const;
    /// The text elements, by an XML parser.
    QStringList textsOf(const QString& svg) const;
    /// An SVG by rsvg-convert, a PDF by Poppler, TeX by pdflatex first, and an image as it is.
    QImage render(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// With a move played, one taken back, a vertex dragged and a note.
Document lessonOn(const QString& text);

/// The bounds of the pixels that differ from the corner's.
QRect inkOf(const QImage& image);

} // namespace nimbridge::test
