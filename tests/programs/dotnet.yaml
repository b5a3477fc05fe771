dotnet-test:
  violation: {tests/ATests.cs: ""}
  fails: [dotnet test A.sln -c Release --no-build]
  unknown: [dotnet test --filter Category=Unit, dotnet test --ignore-exit-code 2]
  idle: [dotnet test --list-tests, dotnet build]
dotnet-format:
  version: "10.0"
  project: {a.csproj: '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net10.0</TargetFramework></PropertyGroup></Project>', A.cs: "class A { }\n"}
  violation: {A.cs: "class   A { }\n"}
  rewrites: [dotnet format whitespace --folder]
csharpier:
  version: "1.2"
  project: {src/A.cs: "class A { }\n"}
  violation: {src/A.cs: "class   A { }\n"}
  fails: [{run: dotnet csharpier --check ., real: false}, csharpier check src]
  passes: [{run: csharpier check ., .csharpierignore: "src\n"}]
  rewrites: [dotnet csharpier format ., {run: dotnet-csharpier ., real: false}]
