<h1>Editor</h1>
